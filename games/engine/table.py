"""Facts that depend on a table's size and rules: the sides, the cutting ranks and the size of the deck."""

from typing import Final

from games.engine.rules import DEFAULT_RULES, Rules, usual_sides

TABLE_SIZES: Final = (2, 3, 4, 5, 6)
TARGETS: Final = (2, 3, 10)
"""The targets of release 1.0, which all clients and all readers of records understand."""
ALL_TARGETS: Final = tuple(range(1, 11))
HAND_SIZE: Final = 4


def side_count(players: int, rules: Rules = DEFAULT_RULES) -> int:
    return rules.sides or usual_sides(players)


def side_of(seat: int, players: int, rules: Rules = DEFAULT_RULES) -> int:
    return seat % side_count(players, rules)


def deck_size(players: int) -> int:
    return 32 if players in (2, 4) else 30


def cutting_ranks(players: int, rules: Rules = DEFAULT_RULES) -> tuple[str, ...]:
    return ("7", "8") if rules.eights_cut and deck_size(players) == 30 else ("7",)


def is_standard(target: int, rules: Rules) -> bool:
    """Return whether a client that does not know house rules can follow such a match."""
    return target in TARGETS and rules == DEFAULT_RULES


def round_from(seat: int, players: int) -> list[int]:
    """Return every seat in playing order, beginning with `seat`."""
    return [(seat + step) % players for step in range(players)]
