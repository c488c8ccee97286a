"""Compiling the expert player in the background, while the worker already does its other tasks."""

import atexit
import logging
import os
import subprocess
import sys
import threading
from contextlib import suppress
from datetime import timedelta

from django.db import Error as DatabaseError
from django.db import connection

from bots import queueing, tasks
from games import expert_status
from septica_server.runtime.sweeper import Sweeper

log = logging.getLogger(__name__)

_COMPILE = "from bots.players import warm_up; warm_up()"


def start(stop: threading.Event, *, in_this_process: bool) -> None:
    """Start compiling. numba keeps the result on disk, so on a later start this takes only a few seconds.

    The expert is most of a worker's memory. Unless `in_this_process` is set, a child process compiles it,
    and the worker loads it only when a task first needs it.
    """
    expert_status.set_warming_up(True)
    threading.Thread(target=_warm_up, args=(stop, in_this_process), name="warm-up", daemon=True).start()


def _warm_up(stop: threading.Event, in_this_process: bool) -> None:
    try:
        if in_this_process:
            tasks.load_expert()
        else:
            _compile_in_child(stop)
    except Exception:
        log.exception("The expert player cannot be compiled")
        return
    finally:
        expert_status.set_warming_up(False)
    if not stop.is_set():
        log.info("The expert player has warmed up.")
        _queue_what_has_waited()


def _compile_in_child(stop: threading.Event) -> None:
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen([sys.executable, "-c", _COMPILE], env=environment) as child:
        # This thread is a daemon, so the process may end before the thread has seen `stop`.
        atexit.register(child.kill)
        while child.poll() is None:
            if stop.wait(0.05):
                child.kill()
    if child.returncode and not stop.is_set():
        raise subprocess.CalledProcessError(child.returncode, _COMPILE)


def _queue_what_has_waited() -> None:
    # A database error can be ignored here, because the sweeper queues turns and clients ask again for advice.
    with suppress(DatabaseError):
        Sweeper().sweep(timedelta(0))
        for job in queueing.unfinished_advice_jobs():
            queueing.publish(job)
    connection.close()
