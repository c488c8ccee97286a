"""A deck: shuffling one, dealing from it, and committing to it in advance."""

import hashlib
from itertools import filterfalse
from random import Random

from games.engine.cards import CARDS, Card, rank_of
from games.engine.table import deck_size

Deck = tuple[Card, ...]

EIGHTS = tuple(card for card in CARDS if rank_of(card) == "8")


def shuffled(players: int, chance: Random) -> Deck:
    """A deck from the top down. The 30-card deck lacks two 8s, picked at random."""
    removed = chance.sample(EIGHTS, len(CARDS) - deck_size(players))
    deck = [card for card in CARDS if card not in removed]
    chance.shuffle(deck)
    return tuple(deck)


def removed_from(deck: Deck) -> tuple[Card, ...]:
    return tuple(filterfalse(deck.__contains__, EIGHTS))


def share_of(cards: Deck, seat: int, first: int, players: int) -> Deck:
    """What `seat` gets when `cards` go round the table one at a time, beginning at `first`."""
    return cards[(seat - first) % players :: players]


def commitment(deck: Deck, salt: str) -> str:
    return hashlib.sha256(f"{salt}:{','.join(deck)}".encode()).hexdigest()
