"""The embedded server's Celery transport: in memory, by priority, and woken instead of polled."""

import itertools
import threading
from queue import Empty, PriorityQueue
from typing import Any

from kombu.transport import memory

_arrived = threading.Event()
_order = itertools.count()


class Channel(memory.Channel):
    queues: dict[str, Any] = {}

    def _new_queue(self, queue: str, **kwargs: Any) -> None:
        self._queue_for(queue)

    def _queue_for(self, queue: str) -> Any:
        return Channel.queues.get(queue) or Channel.queues.setdefault(queue, PriorityQueue())

    def _put(self, queue: str, message: dict[str, Any], **kwargs: Any) -> None:
        # As on Redis, the lowest number goes first.
        self._queue_for(queue).put((message["properties"].get("priority") or 0, next(_order), message))
        _arrived.set()

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        return self._queue_for(queue).get_nowait()[-1]


class Transport(memory.Transport):
    Channel = Channel
    cycle: Any

    def drain_events(self, connection: Any, timeout: float | None = None, **_: Any) -> None:
        _arrived.clear()
        try:
            self.cycle.get(self._deliver)
        except Empty:
            if not _arrived.wait(timeout):
                raise TimeoutError from None
