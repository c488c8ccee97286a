"""A Celery worker that takes one task at a time. Run one for each core that computers may use."""

import os
import socket
import subprocess
import sys
import threading
from typing import Any

from celery.worker import WorkController, state
from celery.worker.consumer import Consumer

from bots import tasks
from games.infrastructure import db_connection
from games.server import progress
from septica_server.celery import app
from septica_server.runtime.worker_heartbeat import Rounds


class WatchfulConsumer(Consumer):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._rounds = Rounds()

    def perform_pending_operations(self) -> None:
        """Celery's loop calls this before each wait for a task."""
        super().perform_pending_operations()
        self._rounds.make()


def run(stop: threading.Event, ready: threading.Event, *, preload: bool = True) -> None:
    """Blocks until `stop` is set and the task in hand is done. Sets `ready` once the expert is compiled.

    Without `preload` the expert, which is most of a worker's memory, is loaded by the first task that needs
    it.
    """
    db_connection.share_thread()
    if preload:
        tasks.load_expert()
    else:
        _compile_elsewhere(stop)
    app.loader.import_default_modules()
    worker = WorkController(
        app=app,
        hostname=f"septica@{socket.gethostname()}",
        consumer_cls=WatchfulConsumer,
        pool="solo",
        concurrency=1,
        use_eventloop=False,
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )
    progress.begin("worker")
    ready.set()
    threading.Thread(target=_end_with, args=(stop,), daemon=True).start()
    worker.start()


def _compile_elsewhere(stop: threading.Event) -> None:
    """numba keeps what it compiles on disk, so the task that needs it then waits only for the loading."""
    command = [sys.executable, "-c", "from bots.players import warm_up; warm_up()"]
    with subprocess.Popen(command, env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}) as child:
        while child.poll() is None:
            if stop.wait(0.05):
                child.kill()
    if child.returncode and not stop.is_set():
        raise RuntimeError("The expert cannot be compiled.")


def _end_with(stop: threading.Event) -> None:
    stop.wait()
    state.should_stop = 0  # type: ignore[assignment]  # Celery reads it as an exit status
