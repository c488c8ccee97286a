"""Knowing when the server was down, so that no clock charges that time to a player."""

import asyncio
import logging
from contextlib import nullcontext
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from django.db import Error as DatabaseError
from django.db.models import Q
from django.utils import timezone

from games.engine.commands import ResetClock, ResetDeadline
from games.infrastructure import sql
from games.infrastructure.threads import in_thread
from games.matches.services.writing import execute
from games.models import Match

log = logging.getLogger(__name__)

BEAT_SECONDS = 0.5
# A shorter gap between heartbeats does not count as downtime, because a busy process can be this late.
GAP = timedelta(seconds=2)


class Heartbeat(NamedTuple):
    beat_at: datetime
    """When a web process last showed that it can store a move."""
    back_at: datetime
    """When the last downtime ended."""


def last_heartbeat() -> Heartbeat | None:
    """Read the shared row. It is missing until a web process of 1.1 or later has run on this database."""
    rows = sql.select("SELECT beat_at, back_at FROM games_uptime", [])
    return Heartbeat(*(moment.replace(tzinfo=UTC) for moment in rows[0])) if rows else None


def beat() -> Heartbeat:
    """Record that the server is up, unless another process has just done so."""
    now, last = timezone.now(), last_heartbeat()
    if last and abs(now - last.beat_at) < timedelta(seconds=BEAT_SECONDS / 2):
        return last
    # PostgreSQL gets no transaction here, because a process that froze inside one would keep the row locked,
    # and so stop every clock.
    with nullcontext() if sql.on_postgresql() else sql.atomic():
        sql.change(
            "INSERT INTO games_uptime (id, beat_at, back_at) VALUES (1, %s, %s) ON CONFLICT (id) DO UPDATE"
            " SET beat_at = excluded.beat_at, back_at ="
            " CASE WHEN games_uptime.beat_at < %s THEN excluded.back_at ELSE games_uptime.back_at END",
            [now, now, now - GAP],
        )
        return last_heartbeat() or Heartbeat(now, now)


async def keep_beating() -> None:
    """Write heartbeats, and reset the running clocks after each downtime. Every web process runs this.

    It uses the threads that take moves, so the heartbeat also stops when all of them are stuck.
    """
    last_reset_for: datetime | None = None
    resetting: asyncio.Task[None] | None = None
    try:
        while True:
            try:
                back_at = (await in_thread(beat)).back_at
            except DatabaseError:
                pass  # Requests and the health check already log that the database fails.
            else:
                if back_at != last_reset_for and (resetting is None or resetting.done()):
                    last_reset_for, resetting = back_at, asyncio.create_task(_reset_clocks(back_at))
            await asyncio.sleep(BEAT_SECONDS)
    finally:
        if resetting:
            resetting.cancel()


async def _reset_clocks(back_at: datetime) -> None:
    """Give every running clock its whole turn again. If one fails here, a worker does it at the deadline."""
    try:
        match_ids = await in_thread(_matches_to_reset, back_at)
    except DatabaseError:
        return
    for match_id in match_ids:
        try:
            await in_thread(give_time_back, match_id, back_at)
        except Exception as error:
            log.warning("The clock of match %s is not reset yet: %r", match_id, error)


def give_time_back(match_id: str, back_at: datetime) -> None:
    """Restart the match's turn clock and its wait for absent players, if downtime took time from them."""
    execute(match_id, ResetClock(back_at), ResetDeadline(back_at))


def _matches_to_reset(back_at: datetime) -> list[str]:
    running = Q(duty="timeout") | Q(duty="abandon", due_at__lte=back_at)
    on_the_clock = running & Q(status="playing", changed_at__lt=back_at)
    # A countdown to a forfeit can run behind any other duty.
    waits_for_the_absent = Q(duty="checkin") | Q(status="playing", options__absence="forfeit")
    matches = Match.objects.filter(on_the_clock | waits_for_the_absent, due_at__isnull=False)
    return [str(match_id) for match_id in matches.order_by("due_at").values_list("id", flat=True)]
