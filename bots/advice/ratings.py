"""Every legal move with its chance of winning the game: the stuff of hints and reviews."""

from dataclasses import dataclass
from typing import Final

from bots.advice.reasons import reason
from bots.levels.situation import Situation, option_of
from games.advice import reasons
from games.engine.view import View
from games.language import Text

# A smaller gap may be real, but is not worth a learner's worry.
LEAST_MISTAKE: Final = 0.02


@dataclass(frozen=True, slots=True)
class Rating:
    move: str
    win_chance: float
    reason: Text
    experts_reason: Text
    mistake: bool
    """It falls short of the expert's move by more than the estimate's noise."""

    def to_store(self) -> dict[str, object]:
        return {
            "move": self.move,
            "win_chance": self.win_chance,
            "reason": reasons.to_store(self.reason),
            "experts_reason": reasons.to_store(self.experts_reason),
            "mistake": self.mistake,
        }


def rate_moves(match: View, seed: int) -> list[Rating]:
    """The expert's own move first, then the others from the best down."""
    # Imported late, as in `players`.
    from bots.advice.chances import judge

    at = Situation.of(match)
    best, chances = judge(at, seed)

    def rated(move: str) -> Rating:
        chance, said = chances[option_of(move)], reason(at, option_of(move))
        mistake = chances[best].of_winning - chance.of_winning > max(chance.noise, LEAST_MISTAKE)
        return Rating(move, round(chance.of_winning, 3), said.yours, said.experts, mistake)

    ratings = map(rated, match["you"]["legal_moves"])
    return sorted(ratings, key=lambda rating: (option_of(rating.move) != best, -rating.win_chance))
