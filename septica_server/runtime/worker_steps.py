"""What every Celery worker does besides its tasks, whether `septica` or Celery's own command started it."""

import threading
from typing import Any

from celery import bootsteps, signals

from games.infrastructure import db_connection
from septica_server.celery import app
from septica_server.runtime import warm_up
from septica_server.runtime.worker_heartbeat import Heartbeat

_consuming = threading.Event()


class BackgroundWork(bootsteps.StartStopStep):
    """Compiles the expert and runs the heartbeat, each on a thread."""

    requires = ("celery.worker.components:Pool",)

    def __init__(self, worker: Any, preload_expert: bool = False, **options: Any) -> None:
        super().__init__(worker, **options)
        self._preload_expert = preload_expert
        self._stop = threading.Event()

    def start(self, worker: Any) -> None:
        warm_up.start(self._stop, in_this_process=self._preload_expert)
        heartbeat = Heartbeat(worker.concurrency, _consuming)
        threading.Thread(target=heartbeat.run, args=(self._stop,), name="heartbeat", daemon=True).start()

    def stop(self, worker: Any) -> None:
        self._stop.set()

    def terminate(self, worker: Any) -> None:
        self.stop(worker)


class TrackBrokerConnection(bootsteps.StartStopStep):
    """Celery starts this step whenever it has connected to the broker, and stops it when it loses that."""

    requires = ("celery.worker.consumer.tasks:Tasks",)

    def start(self, consumer: Any) -> None:
        _consuming.set()

    def stop(self, consumer: Any) -> None:
        _consuming.clear()


@signals.worker_process_init.connect
def _before_the_first_task(**_: Any) -> None:
    db_connection.share_thread()


app.steps["worker"].add(BackgroundWork)
app.steps["consumer"].add(TrackBrokerConnection)
