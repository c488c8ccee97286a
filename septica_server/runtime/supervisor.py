"""Several web processes behind one port. They share its socket, and one that ends or hangs is replaced."""

import logging
import multiprocessing
import socket
import threading
import time
from collections.abc import Callable
from ctypes import c_ulong

from django.core.management.base import CommandError

from septica_server.runtime import child, match_affinity
from septica_server.runtime.shared_metrics import SharedMetrics

log = logging.getLogger(__name__)

STOP_SECONDS = 4
CHECK_SECONDS = 1
# A child is killed after this many checks without a heartbeat. We count checks and not seconds, so that no
# child is blamed for a pause of the whole container.
MOST_SILENT_CHECKS = 10
MOST_STARTING_CHECKS = 120


class _Child:
    """One web process, started as this object is made."""

    def __init__(self, listener: socket.socket, handoff: match_affinity.Handoff | None) -> None:
        # We do not fork, because this process has threads.
        context = multiprocessing.get_context("spawn")
        self.handoff = handoff
        self.lost_its_metrics = False
        self._heartbeats = context.RawValue(c_ulong, 0)
        self._heartbeats_seen = self._silent_checks = 0
        self.process = context.Process(target=child.serve, args=(listener, self._heartbeats, handoff))
        self.process.start()

    @property
    def has_started(self) -> bool:
        return self._heartbeats.value > 0

    def kill_if_stuck(self) -> None:
        """Kill the process if it has sent no heartbeat for too many checks. Call this once per check."""
        heartbeats = self._heartbeats.value
        self._silent_checks = self._silent_checks + 1 if heartbeats == self._heartbeats_seen else 0
        self._heartbeats_seen = heartbeats
        if self._silent_checks >= (MOST_SILENT_CHECKS if heartbeats else MOST_STARTING_CHECKS):
            log.error("A web process has been stuck for %s s, and is killed", self._silent_checks)
            self.process.kill()
            self.process.join(CHECK_SECONDS)


def supervise(
    count: int, listener: socket.socket, stop: threading.Event, on_ready: Callable[[], None]
) -> None:
    """Run `count` web processes. Block until `stop` is set and they have ended."""
    with SharedMetrics() as metrics, match_affinity.handoffs_for(count) as handoffs:
        children = [_Child(listener, handoff) for handoff in handoffs]
        try:
            if _wait_for_start(children, stop):
                on_ready()
            while not stop.wait(CHECK_SECONDS):
                _recover_metrics(children, metrics)
                for number, each in enumerate(children):
                    each.kill_if_stuck()
                    if not each.process.is_alive():
                        status = each.process.exitcode
                        log.error("A web process ended with status %s, and is started again", status)
                        metrics.forget_process(each.process.pid)
                        children[number] = _Child(listener, each.handoff)
        finally:
            _stop_all(children)


def _wait_for_start(children: list[_Child], stop: threading.Event) -> bool:
    """Wait until all the children have started. Return False if `stop` is set first."""
    while not all(each.has_started for each in children):
        if stop.wait(0.02):
            return False
        if not all(each.process.is_alive() for each in children):
            raise CommandError("A web process ended as it started.")
    return True


def _recover_metrics(children: list[_Child], metrics: SharedMetrics) -> None:
    """If the metrics' files were removed, restart the children one by one, so that they make new ones."""
    if metrics.restore_if_removed():
        log.warning("The folder of the metrics was removed, so the web processes are restarted one by one")
        for each in children:
            each.lost_its_metrics = True
    if all(each.has_started and each.process.is_alive() for each in children):
        for each in children:
            if each.lost_its_metrics:
                each.process.terminate()
                break


def _stop_all(children: list[_Child]) -> None:
    for each in children:
        each.process.terminate()
    ends = time.monotonic() + STOP_SECONDS
    for each in children:
        each.process.join(max(0, ends - time.monotonic()))
        each.process.kill()
