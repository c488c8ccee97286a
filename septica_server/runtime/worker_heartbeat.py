"""A thread in every worker that reports its health, and polls the database for work if Redis fails."""

import logging
import threading
import time
from datetime import timedelta

from celery.worker import state
from django.conf import settings
from django.db import Error as DatabaseError

from bots import queueing, queues
from games import expert_status
from games.infrastructure import db_connection, redis_client
from games.server import progress
from septica_server.runtime.sweeper import Sweeper

log = logging.getLogger(__name__)

BEAT_SECONDS = 1.0
# Without the broker, the worker looks for due turns in the database this often.
POLL_SECONDS = 0.1
# An idle worker takes over a turn that has waited this long, which is well after the sweeper should have
# queued it.
FORGOTTEN_AFTER = timedelta(seconds=2)


class Heartbeat:
    def __init__(self, concurrency: int, consuming: threading.Event) -> None:
        """`consuming` is set while the worker is connected to the broker."""
        self._concurrency, self._consuming = concurrency, consuming
        self._sweeper = Sweeper(queueing.put_in_fallback)
        self._tasks_begun = 0
        self._beat_at = self._poll_at = time.monotonic() + BEAT_SECONDS

    def run(self, stop: threading.Event) -> None:
        db_connection.share_thread()
        queueing.use_fallback()
        progress.begin("worker")
        while not stop.is_set():
            try:
                self._step()
            except Exception:
                log.exception("The worker's heartbeat failed")
                stop.wait(POLL_SECONDS)

    def _step(self) -> None:
        if time.monotonic() >= self._beat_at:
            self._beat_at = time.monotonic() + BEAT_SECONDS
            self._beat()
        if self._lacks_broker() and time.monotonic() >= self._poll_at:
            self._sweep(timedelta(0))
            self._poll_at = time.monotonic() + POLL_SECONDS
        if taken := queueing.fallback.take(POLL_SECONDS if self._lacks_broker() else BEAT_SECONDS / 2):
            _, task = taken
            task()

    def _beat(self) -> None:
        began_a_task = state.all_total_count[0] != self._tasks_begun
        self._tasks_begun, running = state.all_total_count[0], len(state.active_requests)
        if self._lacks_broker():
            self._queue_unfinished_advice()
        elif settings.REDIS_URL and not (began_a_task or running):
            # The sweeper may be gone, or cut off from a Redis that this worker still reaches.
            self._sweep(FORGOTTEN_AFTER)
        # The worker is stuck if every process of its pool is still busy with the same task.
        if began_a_task or running < self._concurrency:
            progress.note("worker")
        expert_status.share()

    def _lacks_broker(self) -> bool:
        return bool(settings.REDIS_URL) and (redis_client.troubled() or not self._consuming.is_set())

    def _sweep(self, grace: timedelta) -> None:
        if not self._sweeper.try_sweep(grace):
            progress.note_failure("worker")

    def _queue_unfinished_advice(self) -> None:
        if queueing.fallback.waiting[queues.ADVICE]:
            return
        try:
            for job in queueing.unfinished_advice_jobs():
                queueing.put_in_fallback(job)
        except DatabaseError as error:
            log.warning("Hints and reviews cannot be read: %s", error)
