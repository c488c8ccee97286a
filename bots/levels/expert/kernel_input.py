"""Converts a seat's view to the integers and arrays that the kernel uses."""

from collections.abc import Iterable

import numpy as np

from bots.kernel import encoding, weights
from bots.kernel import position as p
from bots.kernel.compiling import Floats, Ints
from bots.levels.situation import Option, Situation, option_of
from games.engine.table import HAND_SIZE, deck_size
from games.engine.trick import Trick


def numbers(at: Situation, options: Iterable[Option]) -> list[int]:
    numbering = encoding.numbering(at.players, at.rules)
    return [numbering[option] for option in options]


def distinct(at: Situation, options: list[Option]) -> list[Option]:
    """Return the options without duplicates. A 7 and an 8 are duplicates when both cut."""
    return list(dict(zip(numbers(at, options), options, strict=True)).values())


def has_house_rules(at: Situation) -> bool:
    """Return whether a single game is played differently here than under the default rules."""
    return bool(encoding.house_bits(at.players, at.rules))


def policies_for(at: Situation) -> Floats:
    return weights.load(at.players, house=has_house_rules(at))


def values_for(at: Situation) -> Floats:
    return weights.load_values(at.players, house=has_house_rules(at))


def history(at: Situation) -> tuple[Ints, Ints]:
    """Return the game's starting position and every move since.

    A view does not list the gata moves, so they are inferred from its tricks.
    """
    tricks, moves = [*at.game["tricks"], at.game["trick"]], []
    rounds_left = deck_size(at.players) // at.players
    for trick in tricks:
        moves += numbers(at, map(option_of, trick["cards"]))
        rounds = len(trick["cards"]) // at.players
        had_cards = rounds < min(HAND_SIZE, rounds_left)
        rounds_left -= rounds
        decided = Trick(trick["opener"], (), trick["holder"]).opener_decides(at.players, at.rules)
        if trick is not tricks[-1] and had_cards and decided:
            moves.append(p.GATA)
    return encoding.undealt(at.players, tricks[0]["opener"], at.rules), np.array(moves, np.int64)


def show_hand(position: Ints, at: Situation) -> None:
    """Put the seat's own hand into the position, and empty the other hands."""
    position[p.HANDS : p.HANDS + at.players] = 0
    position[p.HANDS + at.seat] = encoding.packed(numbers(at, at.hand))


def hidden_cards(at: Situation) -> Ints:
    return np.array(sorted(numbers(at, at.unseen.elements())), np.int64)


def hidden_owners(at: Situation) -> Ints:
    """Return the owner's seat for each card in the other players' hands."""
    sizes = enumerate(at.game["hand_sizes"])
    return np.array([seat for seat, size in sizes if seat != at.seat for _ in range(size)], np.int64)
