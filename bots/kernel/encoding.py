"""From cards to the kernel's numbers."""

from collections.abc import Iterable
from typing import Final

import numpy as np

from bots.kernel import position as p
from bots.kernel.compiling import Ints
from bots.levels.situation import Option, Situation, option_of
from games.engine.cards import CARDS, GATA
from games.engine.table import HAND_SIZE, cutting_ranks, deck_size, side_count

NUMBERS: Final = {"7": p.CUTTER, "10": 1, "A": 2, "9": 3, "J": 4, "Q": 5, "K": 6, "8": 7, GATA: p.GATA}


def number_of(option: Option, players: int) -> int:
    """Where both cut, a 7 and an 8 do the same in every position, so they share a number."""
    return p.CUTTER if option in cutting_ranks(players) else NUMBERS[option]


def packed(numbers: Iterable[int]) -> int:
    return sum(1 << 4 * number for number in numbers)


def deck_numbers(players: int) -> list[int]:
    numbers = sorted(number_of(option_of(card), players) for card in CARDS)
    return numbers[len(CARDS) - deck_size(players) :]


def undealt(players: int, opener: int) -> Ints:
    """The start of a game, with everything but the hands and the order of the stock."""
    position = np.zeros(p.FIELDS, np.int64)
    position[p.PLAYERS], position[p.SIDES] = players, side_count(players)
    position[p.TURN] = position[p.OPENER] = position[p.HOLDER] = opener
    position[p.LEAD], position[p.SIZE] = -1, HAND_SIZE
    position[p.STOCK] = deck_size(players) - HAND_SIZE * players
    position[p.LIVE] = packed(deck_numbers(players))
    return position


def history(at: Situation) -> tuple[int, list[int]]:
    """The game's first opener, and every move since. A view lists no gata, but its tricks imply them."""
    tricks, moves = [*at.game["tricks"], at.game["trick"]], []
    sides, rounds_left = side_count(at.players), deck_size(at.players) // at.players
    for trick in tricks:
        moves += [number_of(option_of(card), at.players) for card in trick["cards"]]
        rounds = len(trick["cards"]) // at.players
        had_cards = rounds < min(HAND_SIZE, rounds_left)
        rounds_left -= rounds
        if trick is not tricks[-1] and had_cards and trick["holder"] % sides != trick["opener"] % sides:
            moves.append(p.GATA)
    return tricks[0]["opener"], moves


def show_hand(position: Ints, at: Situation) -> None:
    """Give the seat its own hand, and empty the others."""
    position[p.HANDS : p.HANDS + at.players] = 0
    position[p.HANDS + at.seat] = packed(number_of(rank, at.players) for rank in at.hand)


def hidden_cards(at: Situation) -> Ints:
    return np.array(sorted(number_of(rank, at.players) for rank in at.unseen.elements()), np.int64)


def hidden_owners(at: Situation) -> Ints:
    """A seat for each card in another hand."""
    sizes = enumerate(at.game["hand_sizes"])
    return np.array([seat for seat, size in sizes if seat != at.seat for _ in range(size)], np.int64)
