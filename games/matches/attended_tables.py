"""The open public tables at which a person is online, for the lobby and for quick matches.

The list starts from who is online, so deserted tables cost nothing, however many there are.
"""

import threading
import time
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from games.live import presence
from games.models import Seat

# While at most this many people are online, the list is built anew for every caller.
FEW_VISITS = 30
# With more, a list is reused for this many times as long as it took to make. So however often it is asked
# for, making it takes about 5% of one thread.
REUSE_FACTOR = 20
LONGEST_REUSE_SECONDS = 5
MATCHES_PER_QUERY = 1000


class Table(NamedTuple):
    created_at: datetime
    id: UUID
    status: str
    preset: str
    players: int
    duty: str


_tables: list[Table] = []
_reuse_until = 0.0
_lock = threading.Lock()


def newest_first() -> list[Table]:
    """List the tables. On a busy server the list can be a few seconds old, so check each one before use."""
    global _tables, _reuse_until
    # While one thread makes a large list, the others take the last one and do not queue behind it.
    if not _lock.acquire(blocking=not _reuse_until):
        return _tables
    try:
        if (began := time.monotonic()) >= _reuse_until:
            online = presence.all_online()
            _tables, ended = _read(online), time.monotonic()
            reuse_seconds = min(REUSE_FACTOR * (ended - began), LONGEST_REUSE_SECONDS)
            _reuse_until = ended + reuse_seconds if len(online) > FEW_VISITS else 0
        return _tables
    finally:
        _lock.release()


def _read(online: set[presence.Visit]) -> list[Table]:
    match_ids, tables = list({match_id for match_id, _ in online}), set()
    columns = [f"match__{name}" for name in Table._fields]
    for start in range(0, len(match_ids), MATCHES_PER_QUERY):
        seats = Seat.objects.filter(
            match__id__in=match_ids[start : start + MATCHES_PER_QUERY], match__visibility="public", open=True
        )
        # A spectator with a token is online too, so it matters who has the seat.
        for player, *row in seats.values_list("player", *columns):
            table = Table(*row)
            if (str(table.id), str(player)) in online:
                tables.add(table)
    return sorted(tables, reverse=True)
