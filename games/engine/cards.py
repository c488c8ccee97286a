"""Cards and moves. A card is its rank and then its suit (`10D`). A move is a card or gata."""

from collections.abc import Iterable
from typing import Final, TypeAlias

Card: TypeAlias = str
Move: TypeAlias = str

GATA: Final = "gata"
RANKS: Final = ("7", "8", "9", "10", "J", "Q", "K", "A")
SUITS: Final = ("H", "D", "C", "S")
POINT_RANKS: Final = ("10", "A")
CARDS: Final = tuple(rank + suit for rank in RANKS for suit in SUITS)
MOVES: Final = (*CARDS, GATA)
TOTAL_POINTS: Final = len(POINT_RANKS) * len(SUITS)

_POINT_CARDS: Final = frozenset(rank + suit for rank in POINT_RANKS for suit in SUITS)
_ORDER: Final = {move: place for place, move in enumerate(MOVES)}
# U+FE0E and U+FE0F are the variation selectors that phone keyboards put after a suit symbol.
_SUIT_SYMBOLS: Final = str.maketrans("♥♦♣♠♡♢♧♤❤", "HDCSHDCSH", "\ufe0e\ufe0f")


def rank_of(card: Card) -> str:
    return card[:-1]


def points_in(cards: Iterable[Card]) -> int:
    return sum(map(_POINT_CARDS.__contains__, cards))


def in_order(moves: Iterable[Move]) -> tuple[Move, ...]:
    """Sort by rank, then suit, with gata last."""
    return tuple(sorted(moves, key=_ORDER.__getitem__))


def read_move(text: str) -> Move | None:
    """Parse a move as a person might type it (` k♥ `).

    Return its canonical form, or None if it is not a move.
    """
    move = text.translate(_SUIT_SYMBOLS).strip().upper()
    if move == GATA.upper():
        return GATA
    return move if move in _ORDER else None
