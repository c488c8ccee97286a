"""Rates every legal move by its chance of winning the game. Hints and reviews show these ratings."""

from dataclasses import dataclass
from typing import Final

from bots.advice.gains import gain
from bots.advice.reasons import reason
from bots.levels.situation import Situation, option_of
from games.advice import reasons
from games.engine.view import View
from games.language import Text

# A move is a mistake only if it lowers the chance of winning by more than this. A smaller loss may be real,
# but is not worth pointing out to a learner.
LEAST_MISTAKE: Final = 0.02


@dataclass(frozen=True, slots=True)
class Rating:
    move: str
    win_chance: float
    reason: Text
    experts_reason: Text
    mistake: bool
    """True if the move is worse than the expert's by more than both the noise and LEAST_MISTAKE."""
    gain: Text | None = None
    """What the recommended move buys, if it is surprising or its reason names only a cost."""

    def to_store(self) -> dict[str, object]:
        return {
            "move": self.move,
            "win_chance": self.win_chance,
            "reason": reasons.to_store(self.reason),
            "experts_reason": reasons.to_store(self.experts_reason),
            "mistake": self.mistake,
            "gain": self.gain and reasons.to_store(self.gain),
        }


def rate_moves(match: View, seed: int) -> list[Rating]:
    """Rate every legal move. The recommended move comes first, and the others follow from the best down."""
    # The import is late because it loads numba.
    from bots.advice.chances import judge

    at = Situation.of(match)
    best, chances = judge(at, seed)
    others = [chance.of_winning for option, chance in chances.items() if option != best]
    ahead = chances[best].of_winning - max(others, default=1) > LEAST_MISTAKE
    bought = gain(at, best, {option: chance.prospects for option, chance in chances.items()}, ahead)

    def rated(move: str) -> Rating:
        chance, said = chances[option_of(move)], reason(at, option_of(move))
        mistake = chances[best].of_winning - chance.of_winning > max(chance.noise, LEAST_MISTAKE)
        own_gain = bought if option_of(move) == best else None
        return Rating(move, round(chance.of_winning, 3), said.yours, said.experts, mistake, own_gain)

    ratings = map(rated, match["you"]["legal_moves"])
    return sorted(ratings, key=lambda rating: (option_of(rating.move) != best, -rating.win_chance))
