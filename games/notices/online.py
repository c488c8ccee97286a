"""The people who are online anywhere on the server."""

import time
from functools import lru_cache

from games.infrastructure import sql
from games.live import presence

REUSE_SECONDS = 5


def people() -> frozenset[str]:
    """Return their ids. Each process works them out at most once in REUSE_SECONDS, however many ask."""
    return _people_during(time.time() // REUSE_SECONDS)


@lru_cache(maxsize=1)
def _people_during(period: float) -> frozenset[str]:
    is_online, ids = sql.among("id", {player for _, player in presence.all_online()})
    rows = sql.select(f"SELECT id FROM games_player WHERE {is_online} AND kind = 'person'", [ids])
    return frozenset(sql.identifier(stored) for (stored,) in rows)
