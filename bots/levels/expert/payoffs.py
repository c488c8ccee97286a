"""The value to the seat of each way that a game can end, indexed by `kernel.endings`.

Each table has two rows: one for strong opponents, and one for weak ones.
"""

from typing import Final

import numpy as np

from bots.kernel.compiling import Doubles
from bots.kernel.endings import MOST_STAKE
from bots.levels.situation import Situation

# A void game is worth the chance of winning the next one. The expert assumes that it wins this share of the
# games that an equal player would lose: the first figure against strong opponents, the second against weak
# ones.
EDGES: Final = (0.08, 0.5)


def for_search(at: Situation) -> Doubles:
    """Return the payoffs that the search maximises. A win is 1 and a loss is 0, scaled by the stake."""
    equal = 1 / at.sides
    wins = [
        equal + counted(at, side, stake) * ((side == at.side) - equal)
        for side in range(at.sides)
        for stake in range(1, MOST_STAKE + 1)
    ]
    return np.array([[equal + edge * (1 - equal), *wins] for edge in EDGES])


def counted(at: Situation, side: int, stake: int) -> int:
    """Return the part of a stake that matters: no more than the wins that the side still needs."""
    return min(stake, at.wins_needed[side])


def for_hints(at: Situation) -> Doubles:
    """Return the payoffs that hints show: 1 for a win, 0 for a loss, and an equal share for a void game."""
    wins = [float(side == at.side) for side in range(at.sides) for _ in range(MOST_STAKE)]
    return np.array([[1 / at.sides, *wins]] * len(EDGES))
