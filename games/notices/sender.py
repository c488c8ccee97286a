"""Sends the webhooks and pushes that are due. It runs beside the sweeper, so no worker waits for it."""

import logging
import threading
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, partial
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from django.db import Error as DatabaseError

from games import metrics
from games.infrastructure.threads import drop_dead_connection
from games.notices.outbox import OutgoingRequest, Reply, Source

if TYPE_CHECKING:
    from games.notices.http_client import HttpClient

log = logging.getLogger(__name__)

INTERVAL_SECONDS = 0.25
GAUGE_INTERVAL_SECONDS = 5


class OutboxSender:
    """Does all of its database work on the thread that runs it. Only the HTTP requests run elsewhere."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self._sources = sources
        self._in_flight: Counter[str] = Counter()
        self._replies: SimpleQueue[tuple[OutgoingRequest, Reply]] = SimpleQueue()

    def run(self, stop: threading.Event) -> None:
        for source in self._sources:
            source.on_start()
        gauges_due_at = 0.0
        while not stop.is_set():
            try:
                self.store_replies(INTERVAL_SECONDS)
                self.send_due()
                if time.monotonic() >= gauges_due_at:
                    gauges_due_at = time.monotonic() + GAUGE_INTERVAL_SECONDS
                    self.update_gauges()
            except DatabaseError:
                pass  # The sweeper logs the outage. A claimed row becomes due again when its lease ends.
            except Exception:
                log.exception("Webhooks and pushes could not be sent")

    def send_due(self) -> int:
        """Start the requests that are due, and return their number."""
        drop_dead_connection()
        started = 0
        for source in self._sources:
            for request in source.claim_requests(self._in_flight):
                self._client.start(request, partial(self._queue_reply, request))
                self._in_flight[request.receiver] += 1
                started += 1
        return started

    def store_replies(self, wait: float) -> int:
        """Store the replies that have come, and return their number. Wait `wait` seconds for the first."""
        stored = 0
        with suppress(Empty):
            while True:
                request, reply = self._replies.get(timeout=0 if stored else wait)
                self._in_flight[request.receiver] -= 1
                stored += 1
                drop_dead_connection()
                request.on_reply(reply)
        return stored

    def update_gauges(self) -> None:
        for source in self._sources:
            depth, age = source.backlog()
            metrics.OUTBOX_DEPTH.labels(source.name).set(depth)
            metrics.OUTBOX_AGE.labels(source.name).set(age)
            source.update_gauges()

    def _queue_reply(self, request: OutgoingRequest, reply: Reply) -> None:
        self._replies.put((request, reply))

    @cached_property
    def _client(self) -> "HttpClient":
        from games.notices.http_client import HttpClient

        return HttpClient()
