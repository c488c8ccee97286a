"""What a supervisor's children run. Django is not set up when this is imported."""

import multiprocessing
import signal
import socket
import threading
from ctypes import c_ulong

import django

from septica_server.runtime.match_affinity import Handoff


def serve(listener: socket.socket, heartbeats: c_ulong, handoff: Handoff | None) -> None:
    """Serve requests until this process is told to stop, or its supervisor is gone.

    `heartbeats` is a counter in shared memory. The event loop raises it once a second, which shows the
    supervisor that this process has started and is not stuck.
    """
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())
    threading.Thread(target=_stop_with_the_parent, args=(stop,), name="parent", daemon=True).start()
    django.setup()
    from septica_server.runtime import web

    async def beat() -> None:
        heartbeats.value += 1

    config = web.configure()
    # uvicorn times this callback by the wall clock. A negative interval keeps the heartbeats coming even if
    # the clock is set back.
    config.callback_notify, config.timeout_notify = beat, -(2**31)
    web.run(config, listener, stop, handoff)


def _stop_with_the_parent(stop: threading.Event) -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        stop.set()
