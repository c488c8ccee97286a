"""The workers' three queues, and the order in which a worker takes tasks from them."""

import threading
import time
from collections import deque
from collections.abc import Iterable
from typing import Final, Generic, TypeVar

T = TypeVar("T")

QUICK: Final = "septica"
"""The queue for tasks that need no search: non-expert computers' moves, timeouts, and the ends of waits."""
SEARCH: Final = "septica.search"
"""The queue for the expert's moves."""
ADVICE: Final = "septica.advice"
"""The queue for hints and reviews. Each task rates one position."""

WEIGHTS: Final = {QUICK: 8, SEARCH: 3, ADVICE: 1}
"""Each queue's share of a worker's time when all have tasks waiting."""
# A queue that was empty may catch up on this much time for each unit of its weight. That is enough for a
# burst of tasks. Without the bound, a quiet hour would let it shut the others out for minutes.
CREDIT_SECONDS: Final = 0.02


class WeightedOrder:
    """Orders the queues so that the one that has used the least time for its weight comes first.

    So a short queue is served at once, whatever waits in the others, and none starves. The three methods are
    those that kombu calls on a `queue_order_strategy`.
    """

    def __init__(self) -> None:
        self._used: dict[str, float] = {}
        self._running: tuple[str, float] | None = None

    def update(self, queues: Iterable[str]) -> None:
        """Set the queues that the worker takes tasks from."""
        self._used = {queue: self._used.get(queue, 0.0) for queue in queues}

    def consume(self, count: int) -> list[str]:
        """Return the first `count` queues in the order in which to try them.

        The worker calls this when it is free, so the time since `rotate` is charged to the last task's queue.
        """
        if self._running and self._running[0] in self._used:
            queue, began = self._running
            floor = self._used[queue] - CREDIT_SECONDS
            self._used = {each: max(used, floor) for each, used in self._used.items()}
            self._used[queue] += (time.monotonic() - began) / WEIGHTS.get(queue, 1)
        self._running = None
        return sorted(self._used, key=lambda each: (self._used[each], -WEIGHTS.get(each, 1)))[:count]

    def rotate(self, queue: str) -> None:
        """Record that a task from this queue starts now."""
        self._running = queue, time.monotonic()


class LocalQueues(Generic[T]):
    """The three queues in this process's memory. Any thread may put, and one thread takes."""

    def __init__(self) -> None:
        self.waiting: dict[str, deque[T]] = {queue: deque() for queue in WEIGHTS}
        self._arrived = threading.Event()
        self._order = WeightedOrder()
        self._order.update(WEIGHTS)

    def put(self, queue: str, task: T) -> None:
        self.waiting[queue].append(task)
        self._arrived.set()

    def take(self, timeout: float) -> tuple[str, T] | None:
        """Return the next task and its queue, or None if none comes within `timeout` seconds."""
        order = self._order.consume(len(WEIGHTS))
        self._arrived.clear()
        if not any(self.waiting.values()):
            self._arrived.wait(timeout)
        for queue in order:
            if self.waiting[queue]:
                self._order.rotate(queue)
                return queue, self.waiting[queue].popleft()
        return None
