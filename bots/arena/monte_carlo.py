"""Plain Monte Carlo, for the expert to be measured against: uniform deals and rule-of-thumb playouts.

In the arena it is `bots.arena.monte_carlo:choose`.
"""

from typing import Final

import numpy as np

from bots.arena.search_root import moves_by_number, root_of
from bots.kernel.position import FIELDS
from bots.kernel.uniform_playouts import count_wins
from bots.levels.situation import Situation
from games.engine.cards import Move
from games.engine.view import View

# This many playouts take about as much CPU time as one of the expert's moves.
PLAYOUTS: Final = 10_000


def choose(match: View) -> Move:
    at = Situation.of(match)
    moves = moves_by_number(at)
    if len(moves) == 1:
        return next(iter(moves.values()))
    options, wins = np.array(list(moves), np.int64), np.zeros(len(moves))
    count_wins(*root_of(at), options, PLAYOUTS // len(options), wins, np.zeros((3, FIELDS), np.int64))
    return moves[int(options[wins.argmax()])]
