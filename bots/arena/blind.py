"""What the arena's searchers start from: a seat's view, with nothing inferred from the play."""

import random
from typing import NamedTuple

from bots.kernel.compiling import Ints
from bots.kernel.plain import replay
from bots.kernel.position import LUCK
from bots.levels.expert import reading
from bots.levels.situation import Situation
from games.engine.cards import Move


class Root(NamedTuple):
    position: Ints
    cards: Ints
    owners: Ints


def moves_by_number(at: Situation) -> dict[int, Move]:
    return dict(zip(reading.numbers(at, at.moves), at.moves.values(), strict=True))


def root_of(at: Situation) -> Root:
    position, history = reading.history(at)
    replay(position, history)
    reading.show_hand(position, at)
    position[LUCK] = random.getrandbits(62)
    return Root(position, reading.hidden_cards(at), reading.hidden_owners(at))
