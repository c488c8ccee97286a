"""Plain Monte Carlo, for the expert to be measured against: uniform deals and rule-of-thumb playouts.

In the arena it is `bots.arena.monte_carlo:choose`.
"""

import random
from typing import Final

import numpy as np

from bots.kernel import encoding
from bots.kernel.plain import count_wins, replay
from bots.kernel.position import LUCK
from bots.levels.situation import Situation
from games.engine.cards import Move
from games.engine.view import View

# About as many as fit into the CPU time of an expert's move.
PLAYOUTS: Final = 10_000


def choose(match: View) -> Move:
    at = Situation.of(match)
    moves = {encoding.number_of(option, at.players): move for option, move in at.moves.items()}
    if len(moves) == 1:
        return next(iter(moves.values()))
    opener, history = encoding.history(at)
    position, options = encoding.undealt(at.players, opener), np.array(list(moves), np.int64)
    replay(position, np.array(history, np.int64))
    encoding.show_hand(position, at)
    position[LUCK] = random.getrandbits(62)
    wins, spare = np.zeros(len(options)), np.zeros((3, len(position)), np.int64)
    cards, owners = encoding.hidden_cards(at), encoding.hidden_owners(at)
    count_wins(position, cards, owners, options, PLAYOUTS // len(options), wins, spare)
    return moves[int(options[wins.argmax()])]
