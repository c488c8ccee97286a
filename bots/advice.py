"""Every legal move with its chance of winning the game: the stuff of hints and reviews."""

from dataclasses import dataclass
from math import exp

from bots import medium
from bots.reasons import reason
from bots.situation import Situation, option_of
from games.engine.view import View
from games.language import Text


@dataclass(frozen=True, slots=True)
class Rating:
    move: str
    win_chance: float
    reason: Text


def rate_moves(match: View, seed: int) -> list[Rating]:
    """The best move first. The chance is a rough estimate from the score and the rules of thumb."""
    at = Situation.of(match)
    ratings = []
    for move in match["you"]["legal_moves"]:
        option = option_of(move)
        edge = 0.6 * (at.our_points - at.rival_points) + 0.05 * medium.value(at, option)
        chance = 1 / (1 + (len(match["wins"]) - 1) * exp(-edge))
        ratings.append(Rating(move, round(chance, 3), reason(at, option)))
    return sorted(ratings, key=lambda rating: -rating.win_chance)
