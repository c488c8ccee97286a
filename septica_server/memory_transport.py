"""The embedded server's Celery transport. Unlike kombu's own in-memory one, it wakes the worker at once."""

from queue import Empty
from typing import Any

from kombu.transport import memory

from bots.queues import LocalQueues

Message = dict[str, Any]

# The worker checks this often whether it should stop.
WAIT_SECONDS = 1.0

_queues = LocalQueues[Message]()


class Channel(memory.Channel):
    def _put(self, queue: str, message: Message, **kwargs: Any) -> None:
        _queues.put(queue, message)

    def _get(self, queue: str, timeout: float | None = None) -> Message:
        if not _queues.waiting[queue]:
            raise Empty
        return _queues.waiting[queue].popleft()


class Transport(memory.Transport):
    Channel = Channel

    def drain_events(self, connection: Any, timeout: float | None = None, **_: Any) -> None:
        if taken := _queues.take(WAIT_SECONDS):
            queue, message = taken
            self._deliver(message, queue)
