"""What depends on the number of players: sides, cutting ranks and the size of the deck."""

from typing import Final

TABLE_SIZES: Final = (2, 3, 4, 5, 6)
TARGETS: Final = (2, 3, 10)
HAND_SIZE: Final = 4


def side_count(players: int) -> int:
    return players // 2 if players in (4, 6) else players


def side_of(seat: int, players: int) -> int:
    return seat % side_count(players)


def deck_size(players: int) -> int:
    return 32 if players in (2, 4) else 30


def cutting_ranks(players: int) -> tuple[str, ...]:
    return ("7",) if players in (2, 4) else ("7", "8")


def round_from(seat: int, players: int) -> list[int]:
    """Every seat in playing order, beginning with `seat`."""
    return [(seat + step) % players for step in range(players)]
