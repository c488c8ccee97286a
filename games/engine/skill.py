"""The estimate of a player's strength, and the computer whose fixed rating anchors the scale."""

from dataclasses import dataclass
from typing import Final

from games.engine.match import Bot

PROVISIONAL_MATCHES: Final = 10


@dataclass(frozen=True, slots=True)
class Skill:
    """A player's estimated strength at one table size. The defaults are a newcomer's.

    `doubt` is the uncertainty of `mean`, as a standard deviation.
    """

    mean: float = 1500.0
    doubt: float = 250.0
    matches: int = 0

    @property
    def rating(self) -> int:
        return round(self.mean)

    @property
    def provisional(self) -> bool:
        return self.matches < PROVISIONAL_MATCHES

    @property
    def matches_to_ladder(self) -> int:
        return max(0, PROVISIONAL_MATCHES - self.matches)


RATED_COMPUTER: Final = Bot("expert", "expert")
"""The computer that takes the free seats at a rated table."""
ANCHOR: Final = Skill(1800.0, 0.0)
"""The skill of `RATED_COMPUTER`, which never changes."""
