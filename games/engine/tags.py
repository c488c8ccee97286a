"""A player's tag: four characters derived from their id, which tell similar names apart."""

from functools import lru_cache
from hashlib import sha256

# The alphabet leaves out 0, O, 1, I and L, because people read tags and codes aloud and type them.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


@lru_cache(maxsize=20_000)
def tag_of(player: str) -> str:
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in sha256(player.encode()).digest()[:4])
