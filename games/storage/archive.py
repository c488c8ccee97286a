"""The archive's format, and reading it.

Version 1 is JSON under zlib, whose checksum finds damage: the snapshot, and for each event from the first its
microseconds since the event before (or since 1970), its type, its version, its turn, and its stored text
unchanged. So an event is decoded, and upgraded, exactly as its row would have been.
"""

import zlib
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from itertools import accumulate, pairwise
from typing import Final, NamedTuple

import msgspec

from games.storage import damage, sql

VERSION: Final = 1

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TICK = timedelta(microseconds=1)


class Row(NamedTuple):
    """An event as it is stored."""

    seq: int
    at: datetime
    type: str
    version: int
    turn: int | None
    data: str


class Packed(msgspec.Struct, array_like=True):
    """A list a column, since like beside like compresses best."""

    snapshot: str
    gaps: list[int]
    types: list[str]
    versions: list[int]
    turns: list[int | None]
    data: list[str]

    def rows(self) -> list[Row]:
        times = (_EPOCH + ticks * _TICK for ticks in accumulate(self.gaps))
        columns = zip(times, self.types, self.versions, self.turns, self.data, strict=True)
        return [Row(seq, *event) for seq, event in enumerate(columns, 1)]


def encode(snapshot: str, rows: Sequence[Row]) -> bytes:
    """`rows` begin with the first event and have no gap."""
    _, times, types, versions, turns, data = map(list, zip(*rows, strict=True))
    gaps = [(later - earlier) // _TICK for earlier, later in pairwise([_EPOCH, *times])]
    return zlib.compress(msgspec.json.encode(Packed(snapshot, gaps, types, versions, turns, data)), 9)


def decode(data: bytes) -> Packed:
    return msgspec.json.decode(zlib.decompress(data), type=Packed)


def read(match_id: str) -> Packed | None:
    found = sql.select("SELECT version, data FROM games_archive WHERE match_id = %s", [sql.key(match_id)])
    if not found:
        return None
    version, data = found[0]
    try:
        if version == VERSION:
            return decode(data)
    except (zlib.error, msgspec.DecodeError):
        pass
    raise damage.found(match_id, f"an archive of version {version} cannot be read")


def rows(match_id: str, after: int, until: int) -> list[Row]:
    """The log's events in this range, wherever each is stored.

    The rows are read first: packing may move them to the archive at any moment, and nothing moves them back.
    """
    found = sql.select(
        "SELECT seq, at, type, version, turn, data FROM games_event"
        " WHERE match_id = %s AND seq > %s AND seq <= %s ORDER BY seq",
        [sql.key(match_id), after, until],
    )
    loose = [Row(seq, at.replace(tzinfo=UTC), *event) for seq, at, *event in found]
    first = loose[0].seq if loose else until + 1
    if first == after + 1 or not (packed := read(match_id)):
        return loose
    return packed.rows()[after : first - 1] + loose


def snapshot(match_id: str, stored: str) -> str:
    """`stored` is the one in the match's row."""
    return stored or (packed.snapshot if (packed := read(match_id)) else "")
