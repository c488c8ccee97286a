"""Checking that a game's deck was fixed before its first move."""

from hashlib import sha256
from typing import Any


def deck_was_fixed(started: dict[str, Any], ended: dict[str, Any], seat: int, players: int) -> bool:
    """`started` and `ended` are one game's `game_started` and `game_ended` events, as `seat` got them."""
    deck = ended["deck"]
    digest = sha256(f"{ended['salt']}:{','.join(deck)}".encode()).hexdigest()
    # Each seat is dealt four cards, one at a time, beginning with the opener.
    dealt = deck[(seat - started["opener"]) % players : 4 * players : players]
    return digest == started["commitment"] and set(dealt) == set(started["hand"])
