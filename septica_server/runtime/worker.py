"""Runs a Celery worker on a thread. It takes one task at a time, so run one worker for each core."""

import os
import socket
import threading

from celery.worker import WorkController, state
from django.conf import settings

from septica_server.celery import app


def run(stop: threading.Event, *, preload_expert: bool) -> None:
    """Run the worker until `stop` is set and the current task has finished."""
    app.loader.import_default_modules()
    worker = WorkController(
        app=app,
        # Celery's tools tell workers apart by this name, and a machine may run several.
        hostname=f"septica-{os.getpid()}@{socket.gethostname()}",
        pool="solo",
        concurrency=1,
        # Celery's heartbeat events are how a monitor such as Flower sees that a worker is online.
        without_heartbeat=not settings.REDIS_URL,
        without_mingle=True,
        without_gossip=True,
        preload_expert=preload_expert,
    )
    threading.Thread(target=_stop_celery_with, args=(stop,), daemon=True).start()
    worker.start()
    # An exit status of 0 means that it was told to stop, perhaps by `celery control shutdown`.
    if worker.exitcode == 0:
        stop.set()


def _stop_celery_with(stop: threading.Event) -> None:
    stop.wait()
    state.should_stop = 0  # type: ignore[assignment]  # Celery reads it as an exit status.
