"""The base of the long-running commands. It handles signals, background threads and the metrics port."""

import logging
import signal
import threading
import time
from argparse import ArgumentParser
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from games.server import redis_requirements
from septica_server import environment
from septica_server.runtime import monitoring

log = logging.getLogger(__name__)

# At shutdown the threads get this long to finish. Work that is cut short is still due in the database.
SHUTDOWN_SECONDS = 0.5


class Process(BaseCommand):
    requires_system_checks = []
    needs_redis = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--metrics",
            metavar="[HOST:]PORT",
            default=environment.text("SEPTICA_METRICS"),
            help="serve Prometheus metrics and this process's /healthz there (host: 127.0.0.1)",
        )

    def handle(self, *, metrics: str, **options: Any) -> None:
        if self.needs_redis and not settings.REDIS_URL:
            raise CommandError("Set REDIS_URL: processes reach each other through it. `serve` needs none.")
        if mode := redis_requirements.unsupported_mode():
            raise CommandError(
                f"REDIS_URL leads to a Redis in {mode} mode, which is not supported. "
                "Give the address of a single primary."
            )
        self.stop = threading.Event()
        self._threads: list[threading.Thread] = []
        self._crashed = False
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: self.stop.set())
        if metrics:
            monitoring.serve(metrics)
        try:
            self.run(**options)
        finally:
            self.stop.set()
            ends = time.monotonic() + SHUTDOWN_SECONDS
            for thread in self._threads:
                thread.join(max(0, ends - time.monotonic()))
        if self._crashed:
            raise CommandError("Stopped, because a part of the process failed.")

    def run(self, **options: Any) -> None:
        raise NotImplementedError

    def in_background(self, name: str, work: Callable[[], None]) -> None:
        """Run `work` on a thread. If it ends early, the whole process ends, so that it can be restarted."""

        def guarded() -> None:
            try:
                work()
            except Exception:
                log.exception("The %s failed", name)
            finally:
                self._crashed = self._crashed or not self.stop.is_set()
                self.stop.set()

        self._threads.append(threading.Thread(target=guarded, name=name, daemon=True))
        self._threads[-1].start()

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()
