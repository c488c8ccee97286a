"""What each way for a game to end is worth to the seat, indexed as `playouts.outcome` numbers them."""

from typing import Final

import numpy as np

from bots.kernel.compiling import Doubles
from bots.kernel.playouts import MOST_STAKE, SCORES
from bots.levels.situation import Situation

# A void game is replayed, so it is worth the chance of winning the next. The expert expects to win this
# much of what an equal would lose, among good players and among weak ones.
EDGES: Final = (0.08, 0.5)


def to_play_for(at: Situation, point: float) -> Doubles:
    """1 for a plain win and 0 for a plain loss, with the stakes, and with `point` for each point taken."""
    equal = 1 / at.sides
    voids = [equal + edge * (1 - equal) for edge in EDGES]
    wins = [
        equal + counted(at, side, stake) * ((side == at.side) - equal)
        for side in range(at.sides)
        for stake in range(1, MOST_STAKE + 1)
    ]
    return np.array([ending + point * points for ending in voids + wins for points in range(SCORES)])


def counted(at: Situation, side: int, stake: int) -> int:
    """A stake beyond what a side needs for the match is worth nothing more."""
    return min(stake, at.wins_needed[side])


def to_show(at: Situation) -> Doubles:
    """The chance of winning the game, where a void game counts as an equal share."""
    wins = [float(side == at.side) for side in range(at.sides) for _ in range(MOST_STAKE)]
    return np.repeat([1 / at.sides] * len(EDGES) + wins, SCORES)
