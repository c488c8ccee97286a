"""A Celery worker that takes one task at a time. Run one for each core that computers may use."""

import socket
import threading

from celery.worker import WorkController, state

from bots import players
from septica_server.celery import app


def run(stop: threading.Event, ready: threading.Event) -> None:
    """Blocks until `stop` is set and the task in hand is done. Sets `ready` once the expert is loaded."""
    players.warm_up()
    app.loader.import_default_modules()
    worker = WorkController(
        app=app,
        hostname=f"septica@{socket.gethostname()}",
        pool="solo",
        concurrency=1,
        # The blocking loop asks for the next task at once; the event loop's timer would add a delay.
        use_eventloop=False,
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )
    ready.set()
    threading.Thread(target=_end_with, args=(stop,), daemon=True).start()
    worker.start()


def _end_with(stop: threading.Event) -> None:
    stop.wait()
    state.should_stop = 0  # type: ignore[assignment]  # Celery reads it as an exit status
