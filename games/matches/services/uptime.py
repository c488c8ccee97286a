"""Knowing when the server was down, so that no clock charges that time to a player."""

import asyncio
import logging
from contextlib import nullcontext
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from django.db import Error as DatabaseError
from django.db.models import Q
from django.utils import timezone

from games.engine.commands import ResetClock
from games.infrastructure import sql
from games.infrastructure.threads import in_thread
from games.matches.services.writing import execute
from games.models import Match

log = logging.getLogger(__name__)

BEAT_SECONDS = 0.5
# A shorter silence is no downtime: a busy process can be this late.
GAP = timedelta(seconds=2)


class Pulse(NamedTuple):
    beat_at: datetime
    back_at: datetime


def pulse() -> Pulse | None:
    """None if no web process has ever run on this database."""
    rows = sql.select("SELECT beat_at, back_at FROM games_uptime", [])
    return Pulse(*(moment.replace(tzinfo=UTC) for moment in rows[0])) if rows else None


def beat() -> Pulse:
    """Of several processes, mostly one writes: the others find the row fresh."""
    now, last = timezone.now(), pulse()
    if last and abs(now - last.beat_at) < timedelta(seconds=BEAT_SECONDS / 2):
        return last
    # On PostgreSQL a process that froze inside a transaction would hold the row, and so stop every clock.
    with nullcontext() if sql.on_postgresql() else sql.atomic():
        sql.change(
            "INSERT INTO games_uptime (id, beat_at, back_at) VALUES (1, %s, %s) ON CONFLICT (id) DO UPDATE"
            " SET beat_at = excluded.beat_at, back_at ="
            " CASE WHEN games_uptime.beat_at < %s THEN excluded.back_at ELSE games_uptime.back_at END",
            [now, now, now - GAP],
        )
        return pulse() or Pulse(now, now)


async def keep_beating() -> None:
    """Runs in every web process, on the threads that take moves."""
    made_good: datetime | None = None
    resetting: asyncio.Task[None] | None = None
    try:
        while True:
            try:
                back_at = (await in_thread(beat)).back_at
            except DatabaseError:
                pass  # Every request says so already.
            else:
                if back_at != made_good and (resetting is None or resetting.done()):
                    made_good, resetting = back_at, asyncio.create_task(_reset_clocks(back_at))
            await asyncio.sleep(BEAT_SECONDS)
    finally:
        if resetting:
            resetting.cancel()


async def _reset_clocks(back_at: datetime) -> None:
    """A match that is missed here gets its time when its old deadline comes."""
    try:
        match_ids = await in_thread(_clocked_before, back_at)
    except DatabaseError:
        return
    for match_id in match_ids:
        try:
            await in_thread(execute, match_id, ResetClock(back_at))
        except Exception as error:
            log.warning("The clock of match %s is not reset yet: %r", match_id, error)


def _clocked_before(back_at: datetime) -> list[str]:
    running = Q(duty="timeout") | Q(duty="abandon", due_at__lte=back_at)
    matches = Match.objects.filter(running, status="playing", changed_at__lt=back_at).order_by("due_at")
    return [str(match_id) for match_id in matches.values_list("id", flat=True)]
