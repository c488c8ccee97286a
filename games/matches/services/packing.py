"""Moving the logs of matches that are long over into the archive."""

import time
from datetime import timedelta

from django.conf import settings
from django.db import Error as DatabaseError
from django.utils import timezone

from games.engine.audit import CorruptLog, audited_replay
from games.errors import MatchDamaged
from games.infrastructure import sql
from games.models import Archive, Event, Match
from games.storage import archive, archive_format, codec, damage, store

SECONDS_AT_A_TIME = 0.1

# This is plain SQL, because SQLite uses a partial index only if the query repeats its condition exactly.
_OLDEST = """
SELECT id FROM games_match WHERE duty = '' AND NOT (snapshot = '') AND changed_at <= %s
AND id NOT IN (SELECT match_id FROM games_damage) ORDER BY changed_at LIMIT 50
"""


def pack_some() -> bool:
    """Archive the oldest ended matches for up to SECONDS_AT_A_TIME, and say whether more may be waiting."""
    ends = time.monotonic() + SECONDS_AT_A_TIME
    due = sql.select(_OLDEST, [timezone.now() - timedelta(seconds=settings.ARCHIVE_AFTER_SECONDS)])
    packed = 0
    for (stored,) in due:
        packed += pack(sql.identifier(stored))
        if time.monotonic() >= ends:
            break
    return packed > 0


def pack(match_id: str) -> bool:
    """Move a match's log into the archive, and say whether that was done. A damaged log is left as it is.

    It takes one transaction, so a crash leaves either the rows or the archive.
    """
    match = Match.objects.filter(id=match_id).first()
    try:
        data = match and _verified_archive(match)
    except DatabaseError:
        raise
    except Exception as error:
        # A match that is not flagged would be picked again for ever, so any error counts as damage.
        damage.found(match_id, _problem(error))
        return False
    if not (match and data):
        return False
    with sql.atomic():
        # The work above took no lock. If the match has changed since, or is changing, it is packed later.
        if (
            not Match.objects.filter(id=match_id, seq=match.seq)
            .select_for_update(skip_locked=True, no_key=True)
            .values_list("id")
        ):
            return False
        Archive.objects.update_or_create(
            match_id=match_id, defaults={"version": archive_format.VERSION, "data": data}
        )
        Event.objects.filter(match_id=match_id).delete()
        Match.objects.filter(id=match_id).update(snapshot="")
    return True


def _problem(error: Exception) -> str:
    if isinstance(error, MatchDamaged):
        return error.problem
    return str(error) if isinstance(error, CorruptLog) else f"it cannot be read ({type(error).__name__})"


def _verified_archive(match: Match) -> bytes:
    """Audit the match's log and encode it. Raise CorruptLog unless decoding gives the same log back."""
    match_id = str(match.id)
    state = audited_replay(match.setup, store.entries(match_id, until=match.seq))
    if not state.over:
        raise CorruptLog("its row says that it is over, and its log does not")
    snapshot, rows = codec.encode_snapshot(state), archive.rows(match_id, 0, match.seq)
    data = archive_format.encode(snapshot, rows)
    back = archive_format.decode(data)
    if (back.snapshot, back.rows()) != (snapshot, rows):
        raise CorruptLog("its events do not come back from the archive as they were")
    return data
