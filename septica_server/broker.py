"""Celery's transport: lists in Redis, or queues in this process when there is no Redis or it fails.

kombu's own Redis transport acknowledges each task in Redis, and a failure there leaves the worker deaf. The
database knows what is due, so here a task that was taken is simply gone, and no failure reaches the worker.
"""

import logging
import threading
import time
from collections import defaultdict, deque
from collections.abc import Sequence
from queue import Empty
from typing import Any

from django.conf import settings
from kombu.exceptions import OperationalError
from kombu.transport import memory
from kombu.utils import json

from bots.shares import Shares
from games.infrastructure import redis_client

log = logging.getLogger(__name__)

Message = dict[str, Any]

WAIT_SECONDS = 1.0
# While Redis fails, the worker has to look for work in the database.
SHORT_WAIT_SECONDS = 0.1
# With no worker the sweeper would fill Redis with repeats. The oldest go.
LONGEST_QUEUE = 50_000

_here: defaultdict[str, deque[Message]] = defaultdict(deque)
_arrived = threading.Event()
_has_worker = threading.Event()


class Channel(memory.Channel):
    connection: Any

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._shares = Shares()

    def basic_consume(self, *args: Any, **kwargs: Any) -> Any:
        _has_worker.set()
        return super().basic_consume(*args, **kwargs)

    def _put(self, queue: str, message: Message, **kwargs: Any) -> None:
        if settings.REDIS_URL:
            if _put_in_redis(queue, message):
                return
            if not _has_worker.is_set():
                raise OperationalError("Redis did not take the task.")
        _here[queue].append(message)
        _arrived.set()

    def _get(self, queue: str, timeout: float | None = None) -> Message:
        if not _here[queue]:
            raise Empty
        return _here[queue].popleft()

    def _get_many(self, queues: Sequence[str], timeout: float | None = None) -> None:
        order = self._shares.order(queues)
        _arrived.clear()
        if taken := _take_here(order) or _wait_for_one(order):
            # The worker runs the task before this returns.
            with self._shares.serving(taken[0]):
                self.connection._deliver(taken[1], taken[0])


class Transport(memory.Transport):
    Channel = Channel
    cycle: Any

    def drain_events(self, connection: Any, timeout: float | None = None, **_: Any) -> None:
        try:
            self.cycle.get(self._deliver)
        except Empty:
            # Only a pool of several processes gets here, when all of them are busy.
            time.sleep(0.005)


def holds_here(queue: str) -> bool:
    return bool(_here[queue])


def _put_in_redis(queue: str, message: Message) -> bool:
    length = redis_client.ask(lambda redis: redis.lpush(queue, json.dumps(message)))
    if length and length > LONGEST_QUEUE:
        redis_client.ask(lambda redis: redis.ltrim(queue, 0, LONGEST_QUEUE - 1))
    return bool(length)


def _take_here(order: Sequence[str]) -> tuple[str, Message] | None:
    return next(((queue, _here[queue].popleft()) for queue in order if _here[queue]), None)


def _wait_for_one(order: list[str]) -> tuple[str, Message] | None:
    if not settings.REDIS_URL:
        _arrived.wait(WAIT_SECONDS)
    elif not redis_client.troubled():
        return _take_from_redis(order, WAIT_SECONDS)
    elif taken := _take_from_redis(order, 0.01):
        # Emptying the queues may be just what a full Redis needs.
        return taken
    else:
        _arrived.wait(SHORT_WAIT_SECONDS)
    return _take_here(order)


def _take_from_redis(order: list[str], seconds: float) -> tuple[str, Message] | None:
    taken: Any = redis_client.ask(lambda redis: redis.brpop(order, seconds), blocks=WAIT_SECONDS)
    if not taken:
        return None
    try:
        message: Any = json.loads(taken[1])
        message["properties"]["delivery_tag"]
    except (ValueError, LookupError, TypeError):
        log.warning("Dropped something from the queue that is not a task.")
        return None
    return taken[0].decode(), message
