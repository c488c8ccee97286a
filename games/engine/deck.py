"""Shuffling a deck, dealing from it, and hashing it so that players can check it later."""

import hashlib
from itertools import filterfalse
from random import Random

from games.engine.cards import CARDS, Card, rank_of
from games.engine.table import deck_size

Deck = tuple[Card, ...]

EIGHTS = tuple(card for card in CARDS if rank_of(card) == "8")


def shuffled(players: int, chance: Random) -> Deck:
    """Return a shuffled deck, top card first. A 30-card deck lacks two 8s, picked at random."""
    removed = chance.sample(EIGHTS, len(CARDS) - deck_size(players))
    deck = [card for card in CARDS if card not in removed]
    chance.shuffle(deck)
    return tuple(deck)


def removed_from(deck: Deck) -> tuple[Card, ...]:
    """Return the 8s that were left out of this deck."""
    return tuple(filterfalse(deck.__contains__, EIGHTS))


def share_of(cards: Deck, seat: int, first: int, players: int) -> Deck:
    """Return the cards that `seat` gets when `cards` are dealt one at a time, starting with seat `first`."""
    return cards[(seat - first) % players :: players]


def commitment(deck: Deck, salt: str) -> str:
    """Return the hash that is published before a game, to prove afterwards that the deck did not change."""
    return hashlib.sha256(f"{salt}:{','.join(deck)}".encode()).hexdigest()
