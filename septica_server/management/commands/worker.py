import threading
from typing import Any

from septica_server.running import worker
from septica_server.running.process import Process


class Command(Process):
    help = "Run one Celery worker of a scaled-out deployment: computers' moves, timeouts, hints and reviews."

    def run(self, **options: Any) -> None:
        ready = threading.Event()
        self.in_background("worker", lambda: worker.run(self.stop, ready))
        while not (self.stop.is_set() or ready.wait(0.1)):
            pass
        if ready.is_set():
            self.say("The worker is ready.")
        self.stop.wait()
