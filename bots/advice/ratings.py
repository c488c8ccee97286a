"""Every legal move with its chance of winning the game: the stuff of hints and reviews."""

from dataclasses import dataclass

from bots.advice.reasons import reason
from bots.levels.situation import Situation, option_of
from games.engine.view import View
from games.language import Text


@dataclass(frozen=True, slots=True)
class Rating:
    move: str
    win_chance: float
    reason: Text


def rate_moves(match: View, seed: int) -> list[Rating]:
    """The expert's own move first, then the others from the best down."""
    # Imported late, as in `players`.
    from bots.levels.expert.search import judge

    at = Situation.of(match)
    verdict = judge(at, seed)
    ratings = [
        Rating(move, round(verdict.chances[option_of(move)], 3), reason(at, option_of(move)))
        for move in match["you"]["legal_moves"]
    ]
    return sorted(ratings, key=lambda rating: (option_of(rating.move) != verdict.best, -rating.win_chance))
