"""A player's tag: four characters that follow from their id."""

from functools import lru_cache
from hashlib import sha256

# No 0, O, 1, I or L: tags and codes are read aloud and typed from a screen.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


@lru_cache(maxsize=20_000)
def tag_of(player: str) -> str:
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in sha256(player.encode()).digest()[:4])
