"""What a supervisor's children run. Django is not set up when this is imported."""

import multiprocessing
import signal
import socket
import threading
from multiprocessing.synchronize import Semaphore

import django

from septica_server.runtime.match_affinity import Home


def serve(listener: socket.socket, ready: Semaphore, home: Home | None) -> None:
    """Until it is told to stop, or its supervisor is gone."""
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())
    threading.Thread(target=_stop_with_the_parent, args=(stop,), name="parent", daemon=True).start()
    django.setup()
    from septica_server.runtime import web

    config = web.configure()
    ready.release()
    web.run(config, listener, stop, home)


def _stop_with_the_parent(stop: threading.Event) -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        stop.set()
