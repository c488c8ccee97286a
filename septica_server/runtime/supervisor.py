"""Several web processes behind one port. They share its socket, and one that ends is started again."""

import logging
import multiprocessing
import os
import socket
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.process import BaseProcess
from multiprocessing.synchronize import Semaphore

from django.core.management.base import CommandError
from prometheus_client import REGISTRY, Metric, multiprocess
from prometheus_client.registry import Collector

from games import metrics
from septica_server.runtime import child, match_affinity

log = logging.getLogger(__name__)

STOP_SECONDS = 4
RESTART_SECONDS = 1

_OF_THE_CHILDREN = (metrics.MOVES, metrics.REQUEST_SECONDS, metrics.OPEN_STREAMS)


class _Sums(Collector):
    """The children count in files, which outlive them, so that no total falls when one dies."""

    def __init__(self, folder: str) -> None:
        self._files = multiprocess.MultiProcessCollector(None, folder)  # type: ignore[no-untyped-call]
        self._names = {family.name for each in _OF_THE_CHILDREN for family in each.describe()}

    def collect(self) -> Iterator[Metric]:
        return (family for family in self._files.collect() if family.name in self._names)  # type: ignore[no-untyped-call]


def supervise(
    count: int, listener: socket.socket, stop: threading.Event, on_ready: Callable[[], None]
) -> None:
    """Blocks until `stop` is set and the children have ended."""
    # Not forked: this process has threads.
    context = multiprocessing.get_context("spawn")
    ready = context.Semaphore(0)

    def start(home: match_affinity.Home | None) -> BaseProcess:
        process = context.Process(target=child.serve, args=(listener, ready, home))
        process.start()
        return process

    with _shared_metrics() as folder, match_affinity.built(count) as their_homes:
        children = [start(home) for home in their_homes]
        try:
            if _all_start(children, ready, stop):
                on_ready()
            while not stop.wait(RESTART_SECONDS):
                for number, process in enumerate(children):
                    if not process.is_alive():
                        log.error(
                            "A web process ended with status %s, and is started again", process.exitcode
                        )
                        multiprocess.mark_process_dead(process.pid, folder)  # type: ignore[no-untyped-call]
                        children[number] = start(their_homes[number])
        finally:
            _end(children)


def _all_start(children: list[BaseProcess], ready: Semaphore, stop: threading.Event) -> bool:
    waiting = len(children)
    while waiting and not stop.is_set():
        waiting -= ready.acquire(timeout=0.1)
        if not all(process.is_alive() for process in children):
            raise CommandError("A web process ended as it started.")
    return not waiting


def _end(children: list[BaseProcess]) -> None:
    for process in children:
        process.terminate()
    ends = time.monotonic() + STOP_SECONDS
    for process in children:
        process.join(max(0, ends - time.monotonic()))
        process.kill()


@contextmanager
def _shared_metrics() -> Iterator[str]:
    with tempfile.TemporaryDirectory(prefix="septica-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        for each in _OF_THE_CHILDREN:
            REGISTRY.unregister(each)
        REGISTRY.register(_Sums(folder))
        yield folder
