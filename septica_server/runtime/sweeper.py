"""The sweeper queues whatever is overdue, so that a lost task delays a match and never strands it."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import Error as DatabaseError
from django.utils import timezone

from bots import queueing
from games import expert_status, metrics
from games.engine.match import MatchState
from games.errors import MatchDamaged, MatchNotFound
from games.infrastructure.threads import drop_dead_connection
from games.matches import selectors
from games.notices import outbox
from games.notices.sender import OutboxSender
from games.server import progress
from games.storage import damage, store
from games.tournaments.services import director
from septica_server.runtime.maintenance import Maintenance
from septica_server.runtime.process import Process

log = logging.getLogger(__name__)

INTERVAL_SECONDS = 0.25
# While a match stays overdue, the pause between its tasks doubles. Otherwise repeats would make a backlog
# longer.
FIRST_GAP_SECONDS, LONGEST_GAP_SECONDS = 1.0, 4.0
MOST_TURNS_PER_SWEEP = 10_000


class _Turn(NamedTuple):
    match_id: str
    number: int
    duty: str
    due_at: datetime


@dataclass(frozen=True)
class _Attempt:
    again_at: float
    gap: float


class Sweeper:
    """Finds overdue matches and queues their tasks.

    With two sweepers, or after a restart, some tasks are queued twice, which does no harm.
    """

    def __init__(self, queue: Callable[[queueing.Job], bool] = queueing.publish) -> None:
        self._queue = queue
        self._attempts: dict[_Turn, _Attempt] = {}
        self._failing = False

    def run(self, stop: threading.Event) -> None:
        maintenance = Maintenance()
        while not stop.wait(INTERVAL_SECONDS):
            if self.try_sweep():
                progress.note("sweeper")
                maintenance.run_if_due()

    def try_sweep(self, grace: timedelta = selectors.OVERDUE_AFTER) -> bool:
        """Sweep, and return whether the database could be read."""
        try:
            drop_dead_connection()
            self.sweep(grace)
        except DatabaseError as error:
            if not self._failing:
                log.warning("The database cannot be swept: %s", error)
            self._failing = True
        else:
            self._failing = False
        return not self._failing

    def sweep(self, grace: timedelta = selectors.OVERDUE_AFTER) -> int:
        """Queue the overdue turns, and return their number.

        A computer's turn already has a task, so it counts as overdue only after `grace`.
        """
        now, clock = timezone.now(), time.monotonic()
        overdue = _overdue(now, grace)
        _report(overdue, now)
        self._attempts = {turn: self._attempts[turn] for turn in overdue if turn in self._attempts}
        queued = 0
        for turn in overdue:
            last = self._attempts.get(turn)
            if last and clock < last.again_at:
                continue
            state = _load(turn)
            if state and not self._queue(queueing.turn_job(state)):
                break
            gap = min(2 * last.gap, LONGEST_GAP_SECONDS) if last else FIRST_GAP_SECONDS
            self._attempts[turn] = _Attempt(clock + gap, gap)
            queued += 1
        return queued


def start_threads(process: Process) -> None:
    """Start the sweeper, the outbox sender and the tournament director, each as a thread."""
    progress.begin("sweeper")
    process.in_background("sweeper", lambda: Sweeper().run(process.stop))
    process.in_background("outbox sender", lambda: OutboxSender([*outbox.sources]).run(process.stop))
    process.in_background("tournament director", lambda: director.run(process.stop))


def _report(overdue: list[_Turn], now: datetime) -> None:
    if overdue and expert_status.warming_up_anywhere():
        overdue = [turn for turn in overdue if turn.duty != "bot"]
    metrics.OVERDUE_TURNS.set(sum(turn.due_at <= now - selectors.OVERDUE_AFTER for turn in overdue))
    metrics.LONGEST_OVERDUE.set((now - overdue[0].due_at).total_seconds() if overdue else 0)


def _load(turn: _Turn) -> MatchState | None:
    """Return the match's state, or None if it cannot be read, so that one bad match stops no others."""
    try:
        return store.load(turn.match_id).state
    except (MatchNotFound, MatchDamaged):
        return None
    except DatabaseError:
        raise
    except Exception as error:
        damage.found(turn.match_id, f"it cannot be loaded ({type(error).__name__})")
        return None


def _overdue(now: datetime, grace: timedelta) -> list[_Turn]:
    # Usually nothing is due, and building the query below would be the main work of an idle server.
    if not store.anything_due(now):
        return []
    rows = selectors.overdue(now, grace).order_by("due_at").values_list("id", "turn", "duty", "due_at")
    return [
        _Turn(str(id), turn, duty, due_at) for id, turn, duty, due_at in rows[:MOST_TURNS_PER_SWEEP] if due_at
    ]
