"""Converts cards and rules to the integers that the kernel uses."""

from collections.abc import Iterable
from functools import cache
from typing import Final

import numpy as np

from bots.kernel import position as p
from bots.kernel.compiling import Ints
from games.engine.cards import CARDS, GATA, rank_of
from games.engine.deck import EIGHTS
from games.engine.game import Game
from games.engine.rules import DEFAULT_RULES, Rules
from games.engine.table import HAND_SIZE, cutting_ranks, deck_size, side_count, side_of

NUMBERS: Final = {"7": p.CUTTER, "10": 1, "A": 2, "9": 3, "J": 4, "Q": 5, "K": 6, "8": 7, GATA: p.GATA}


@cache
def numbering(players: int, rules: Rules = DEFAULT_RULES) -> dict[str, int]:
    """Return the kernel's number for each rank. If 7s and 8s both cut, they share a number."""
    return NUMBERS | dict.fromkeys(cutting_ranks(players, rules), p.CUTTER)


def packed(numbers: Iterable[int]) -> int:
    """Pack a list of rank numbers into one integer, with four bits for the count of each rank."""
    return sum(1 << 4 * number for number in numbers)


def deck_numbers(players: int, rules: Rules = DEFAULT_RULES) -> list[int]:
    removed, numbers = EIGHTS[: len(CARDS) - deck_size(players)], numbering(players, rules)
    return sorted(numbers[rank_of(card)] for card in CARDS if card not in removed)


def house_bits(players: int, rules: Rules) -> int:
    """Return a bit for each house rule that affects a single game at this table size, or 0 if none does."""
    sides = side_count(players, rules)
    differences = {
        p.OTHERS: rules.continuing == "others" and sides < players,
        p.ALWAYS: rules.continuing == "always",
        p.NEVER: rules.continuing == "never",
        p.LAST_TRICK: rules.last_trick,
        p.TIES: rules.ties == "last_trick",
        p.STAKES: rules.stakes,
        p.PLAIN_EIGHTS: cutting_ranks(players, rules) != cutting_ranks(players),
        p.TWO_TEAMS: sides < side_count(players),
        p.EACH_ALONE: sides > side_count(players),
    }
    return sum(differs << rule for rule, differs in differences.items())


def undealt(players: int, opener: int, rules: Rules = DEFAULT_RULES) -> Ints:
    """Return the position at the start of a game, without the hands or the order of the stock."""
    position = _empty_position(players, rules).copy()
    position[p.TURN] = position[p.OPENER] = position[p.HOLDER] = opener
    return position


def dealt(game: Game) -> Ints:
    """Return the position of a game that has just been dealt, with every hand and the order of the stock."""
    position, numbers = undealt(game.players, game.opener, game.rules), numbering(game.players, game.rules)
    for seat, hand in enumerate(game.hands):
        position[p.HANDS + seat] = packed(numbers[rank_of(card)] for card in hand)
    position[p.CARDS : p.CARDS + len(game.stock)] = [numbers[rank_of(card)] for card in reversed(game.stock)]
    return position


@cache
def _empty_position(players: int, rules: Rules) -> Ints:
    position = np.zeros(p.FIELDS, np.int64)
    position[p.PLAYERS], position[p.SIDES] = players, side_count(players, rules)
    position[p.SEATING] = sum(side_of(seat, players, rules) << 4 * seat for seat in range(players))
    position[p.HOUSE] = house_bits(players, rules)
    position[p.LEAD], position[p.SIZE] = -1, HAND_SIZE
    position[p.STOCK] = deck_size(players) - HAND_SIZE * players
    position[p.UNPLAYED] = packed(deck_numbers(players, rules))
    return position
