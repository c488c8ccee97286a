"""Threads that work for an event loop.

`run_in_executor` chains two futures, with a lock and a condition each time, and takes its threads in turn.
This has one future, and gives work to the thread that came free last, whose connection is the warmest.
"""

import asyncio
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")
Job = tuple[asyncio.Future[Any], Callable[[], object]]


class Pool:
    """Threads are started as they are needed, and run `begin` first. Work that must wait is done in order."""

    def __init__(self, most: int, name: str, begin: Callable[[], object] = lambda: None) -> None:
        self._unstarted, self._name, self._begin = most, name, begin
        self._lock = threading.Lock()
        self._idle: list[SimpleQueue[Job]] = []
        self._waiting: deque[Job] = deque()

    def run(self, work: Callable[[], T]) -> "asyncio.Future[T]":
        """Cancelling the future drops the work, unless it has begun."""
        future = asyncio.get_running_loop().create_future()
        with self._lock:
            if self._idle:
                self._idle.pop().put((future, work))
            elif self._unstarted:
                inbox: SimpleQueue[Job] = SimpleQueue()
                inbox.put((future, work))
                threading.Thread(target=self._serve, args=(inbox,), name=self._name, daemon=True).start()
                self._unstarted -= 1
            else:
                self._waiting.append((future, work))
        return future

    def _serve(self, inbox: SimpleQueue[Job]) -> None:
        self._begin()
        while True:
            _do(*inbox.get())
            with self._lock:
                if self._waiting:
                    inbox.put(self._waiting.popleft())
                else:
                    self._idle.append(inbox)


def _do(future: asyncio.Future[Any], work: Callable[[], object]) -> None:
    if future.cancelled():
        return
    try:
        outcome = (future.set_result, work())
    except BaseException as error:
        # A future takes no StopIteration, and would stay pending for ever.
        outcome = (future.set_exception, RuntimeError(error) if isinstance(error, StopIteration) else error)
    with suppress(RuntimeError):  # The loop has closed.
        future.get_loop().call_soon_threadsafe(_settle, future, *outcome)
    # An error's traceback holds this frame, which must not hold the error.
    del future, outcome


def _settle(future: asyncio.Future[Any], settle: Callable[[Any], None], value: object) -> None:
    if not future.cancelled():
        settle(value)
