"""A Celery worker that takes one task at a time. Run one for each core that computers may use."""

import socket
import threading
from typing import Any

from celery.worker import WorkController, state
from celery.worker.consumer import Consumer

from bots import players
from septica_server.celery import app


class PromptConsumer(Consumer):
    def ensure_connected(self, conn: Any) -> Any:
        """Try every second. Celery backs off to 30 s, for which tables would wait after Redis is back."""
        return conn.ensure_connection(interval_start=1, interval_step=0, callback=state.maybe_shutdown)


def run(stop: threading.Event, ready: threading.Event) -> None:
    """Blocks until `stop` is set and the task in hand is done. Sets `ready` once the expert is loaded."""
    players.warm_up()
    app.loader.import_default_modules()
    worker = WorkController(
        app=app,
        hostname=f"septica@{socket.gethostname()}",
        consumer_cls=PromptConsumer,
        pool="solo",
        concurrency=1,
        # Celery's plain blocking loop is the one that both brokers support.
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
