"""The starting position for the arena's baseline searches: a seat's view, with nothing inferred from the
play.
"""

import random
from typing import NamedTuple

from bots.kernel.compiling import Ints
from bots.kernel.position import RANDOM_STATE
from bots.kernel.uniform_playouts import replay
from bots.levels.expert import kernel_input
from bots.levels.situation import Situation
from games.engine.cards import Move


class Root(NamedTuple):
    position: Ints
    cards: Ints
    owners: Ints


def moves_by_number(at: Situation) -> dict[int, Move]:
    return dict(zip(kernel_input.numbers(at, at.moves), at.moves.values(), strict=True))


def root_of(at: Situation) -> Root:
    position, history = kernel_input.history(at)
    replay(position, history)
    kernel_input.show_hand(position, at)
    position[RANDOM_STATE] = random.getrandbits(62)
    return Root(position, kernel_input.hidden_cards(at), kernel_input.hidden_owners(at))
