"""Reading a log and a snapshot, whether or not they are in the archive."""

from datetime import UTC

from games.infrastructure import sql
from games.storage import archive_format, damage
from games.storage.archive_format import Packed, Row


def read(match_id: str) -> Packed | None:
    found = sql.select("SELECT version, data FROM games_archive WHERE match_id = %s", [sql.key(match_id)])
    if not found:
        return None
    version, data = found[0]
    try:
        return archive_format.decode(data, version)
    except archive_format.Unreadable as error:
        raise damage.found(match_id, str(error)) from None


def rows(match_id: str, after: int, until: int) -> list[Row]:
    """Return the log's events in this range, whether they are rows or in the archive.

    The rows are read first, because packing may move them to the archive at any moment, and nothing moves
    them back.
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
    """Return the match's snapshot.

    `stored` is the snapshot in the match's row. It is empty once the match is archived.
    """
    return stored or (packed.snapshot if (packed := read(match_id)) else "")
