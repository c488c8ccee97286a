"""Turns a seat's view of a match into arrays, the same in training, in the arena and on a server.

Seats and sides are counted from the observer's own. Every table size and set of rules gives the same shape.
"""

from collections.abc import Iterable
from typing import Final, TypedDict, get_args

import numpy as np
from numpy.typing import NDArray

from games.engine.cards import CARDS, GATA, TOTAL_POINTS, Move, rank_of
from games.engine.rules import Continuing
from games.engine.table import HAND_SIZE, TABLE_SIZES
from games.engine.view import View

ACTIONS: Final[tuple[Move, ...]] = (*CARDS, GATA)
"""An action is an index into these moves."""
SEATS: Final = max(TABLE_SIZES)
# Four sets of cards, the cards that each seat has played, five facts for each seat, three counts, the rules.
SIZE: Final = (4 + SEATS) * len(CARDS) + 5 * SEATS + 3 + len(get_args(Continuing)) + 3


class Observation(TypedDict):
    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]


def observe(match: View) -> Observation:
    """Describe a Match as the API gives it to a seated player, during or after a game."""
    game, rules, players, own = match["game"], match["rules"], match["players"], match["you"]["seat"]
    trick, sides = game["trick"], rules["sides"]
    taking_ranks = [*map(rank_of, trick["cards"][:1]), *game["cutting_ranks"]]
    played: list[list[str]] = [[] for _ in range(SEATS)]
    for each in [*game["tricks"], trick]:
        for seat, card in enumerate(each["cards"], each["opener"]):
            played[(seat - own) % players].append(card)
    seats = [(own + step) % players for step in range(players)]
    parts = [
        _flags(match["you"]["hand"]),
        _flags(trick["cards"]),
        _flags(card for card in CARDS if rank_of(card) in taking_ranks),
        _flags(game["removed"]),
        *map(_flags, played),
        _by_seat(game["hand_sizes"][seat] / HAND_SIZE for seat in seats),
        _by_seat(game["points"][seat % sides] / (TOTAL_POINTS + 1) for seat in seats),
        _by_seat(seat % sides == own % sides for seat in seats),
        _by_seat(seat == trick["opener"] for seat in seats),
        _by_seat(seat == trick["holder"] for seat in seats),
        [trick["points"] / TOTAL_POINTS, game["stock"] / len(CARDS), GATA in match["you"]["legal_moves"]],
        [rules["continuing"] == choice for choice in get_args(Continuing)],
        [rules["last_trick"], rules["ties"] == "last_trick", rules["stakes"]],
    ]
    return {
        "observation": np.array([number for part in parts for number in part], np.float32),
        "action_mask": np.array([move in match["you"]["legal_moves"] for move in ACTIONS], np.int8),
    }


def _flags(cards: Iterable[str]) -> list[float]:
    given = set(cards)
    return [card in given for card in CARDS]


def _by_seat(numbers: Iterable[float]) -> list[float]:
    return [*numbers, *[0] * SEATS][:SEATS]
