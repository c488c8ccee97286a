"""What a worker does between tasks: it reports that it is well, and finds its own work if none reaches it."""

import logging
import time
from datetime import timedelta

from django.conf import settings
from django.db import Error as DatabaseError

from bots import shares
from bots.queueing import queue_advice
from games.infrastructure import redis_client
from games.models import Advice
from games.server import progress
from septica_server import broker
from septica_server.runtime.sweeper import Sweeper

log = logging.getLogger(__name__)

ADVICE_EVERY_SECONDS = 1.0
# No index finds unfinished advice, and whoever still waits has asked lately.
NEWEST_ADVICE = 500
# Well after the sweeper would have queued it.
FORGOTTEN_AFTER = timedelta(seconds=2)


class Rounds:
    def __init__(self) -> None:
        self._sweeper = Sweeper()
        self._last = self._swept = self._advised = time.monotonic()

    def make(self) -> None:
        now = time.monotonic()
        idle, self._last = now - self._last >= broker.WAIT_SECONDS, now
        if redis_client.troubled():
            self._do_without_redis(now)
        # The sweeper may be gone, or cut off from a Redis that this worker still reaches.
        elif idle and settings.REDIS_URL and not self._sweeper.try_sweep(FORGOTTEN_AFTER):
            progress.note_failure("worker")
        progress.note("worker")

    def _do_without_redis(self, now: float) -> None:
        """What is queued here stays in this process."""
        if now - self._swept < broker.SHORT_WAIT_SECONDS:
            return
        if not self._sweeper.try_sweep(timedelta(0)):
            progress.note_failure("worker")
        elif now - self._advised >= ADVICE_EVERY_SECONDS and not broker.holds_here(shares.ADVICE):
            self._advised = now
            _queue_unfinished_advice()
        self._swept = time.monotonic()


def _queue_unfinished_advice() -> None:
    try:
        newest = list(Advice.objects.order_by("-id").values_list("id", "done")[:NEWEST_ADVICE])
    except DatabaseError as error:
        log.warning("Hints and reviews cannot be read: %s", error)
        return
    for advice_id, done in reversed(newest):
        if not done:
            queue_advice(advice_id)
