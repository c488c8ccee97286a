"""What is believed of a player's strength, and the computer that anchors the scale."""

from dataclasses import dataclass
from typing import Final

from games.engine.match import Bot

PROVISIONAL_MATCHES: Final = 10


@dataclass(frozen=True, slots=True)
class Skill:
    """At one table size. The defaults are a newcomer's."""

    mean: float = 1500.0
    doubt: float = 250.0
    matches: int = 0

    @property
    def rating(self) -> int:
        return round(self.mean)

    @property
    def provisional(self) -> bool:
        return self.matches < PROVISIONAL_MATCHES


RATED_COMPUTER: Final = Bot("expert", "expert")
"""The only one that takes a free seat at a rated table."""
ANCHOR: Final = Skill(1800.0, 0.0)
"""Its skill, which never changes."""
