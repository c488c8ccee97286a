"""The sweeper queues whatever is overdue, so that a lost task delays a match and never strands it."""

import logging
import threading
import time
from dataclasses import dataclass
from datetime import datetime

from django.db import Error as DatabaseError
from django.utils import timezone

from bots.queueing import queue_turn
from games import metrics
from games.matches import selectors
from games.storage import store
from games.storage.threads import drop_dead_connection

log = logging.getLogger(__name__)

INTERVAL_SECONDS = 0.25
# While a match stays overdue the gaps between its tasks double, so that a backlog does not feed itself.
FIRST_GAP_SECONDS, LONGEST_GAP_SECONDS = 1.0, 8.0
MOST_A_SWEEP = 10_000


@dataclass(frozen=True)
class _Attempt:
    again_at: float
    gap: float


class Sweeper:
    """Keeps nothing that matters: after a restart, or beside another sweeper, it only queues some twice."""

    def __init__(self) -> None:
        self._attempts: dict[tuple[str, int, datetime | None], _Attempt] = {}

    def run(self, stop: threading.Event) -> None:
        failing = False
        while not stop.wait(INTERVAL_SECONDS):
            try:
                drop_dead_connection()
                self.sweep()
            except DatabaseError as error:
                if not failing:
                    log.warning("The sweeper cannot read the database: %s", error)
                failing = True
            else:
                failing = False

    def sweep(self) -> int:
        """Returns the number of tasks queued."""
        now, clock = timezone.now(), time.monotonic()
        overdue = _overdue(now)
        metrics.OVERDUE_TURNS.set(sum(bool(at and at <= now - selectors.OVERDUE_AFTER) for *_, at in overdue))
        self._attempts = {key: self._attempts[key] for key in overdue if key in self._attempts}
        queued = 0
        for key in overdue:
            last = self._attempts.get(key)
            if last and clock < last.again_at:
                continue
            if not queue_turn(key[0], key[1]):
                break
            gap = min(2 * last.gap, LONGEST_GAP_SECONDS) if last else FIRST_GAP_SECONDS
            self._attempts[key] = _Attempt(clock + gap, gap)
            queued += 1
        return queued


def _overdue(now: datetime) -> list[tuple[str, int, datetime | None]]:
    # Mostly nothing is, and building the query below would be the main work of an idle server.
    if not store.anything_due(now):
        return []
    rows = selectors.overdue(now).order_by("due_at").values_list("id", "turn", "due_at")[:MOST_A_SWEEP]
    return [(str(id), turn, due_at) for id, turn, due_at in rows]
