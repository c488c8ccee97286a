"""Pinning a web process's threads to one CPU core.

Only one thread runs Python at a time, and passing the GIL to a thread on another core costs more than passing
it on the same core. A process moves to another core when its own is crowded, so the operator need not assign
cores by hand.
"""

import os
import random
import threading
import time
from contextlib import suppress
from pathlib import Path

CHECK_SECONDS = 1.0
# A process moves only to a core that is less busy by at least this share of its time.
MARGIN = 0.3
# A core counts as full when it is busy for more than this share of its time.
FULL = 0.8


def pin_to_one_core(number: int = 0, of: int = 1) -> None:
    """Pin this thread, and all that start later, to one core. It does nothing except on Linux.

    `number` is this web process's index, and `of` is the number of web processes.
    """
    if hasattr(os, "sched_setaffinity") and len(allowed := os.sched_getaffinity(0)) > 1:
        # If there is a process for every core, each gets its own and never moves.
        stays = of % len(allowed) == 0
        core = sorted(allowed)[number % len(allowed)] if stays else random.choice(sorted(allowed))
        earlier_threads = {*threading.enumerate()} - {threading.current_thread()}
        with suppress(OSError):
            os.sched_setaffinity(0, {core})
            if not stays:
                arguments = (core, allowed, earlier_threads)
                threading.Thread(target=_move_when_crowded, args=arguments, name="cores", daemon=True).start()


def better_core(core: int, busy: dict[int, float], own: float) -> int:
    """Choose the core that a process on `core` should run on.

    `busy` is the share of its time that each core worked, and `own` is this process's share of its core.
    """
    here = busy.get(core, 1)
    others = {**busy, core: here - own}
    freest = min(busy.keys() - {core}, key=busy.__getitem__, default=core)
    # On a full core the other processes would use more time if they could, so we count all its work as
    # theirs.
    crowding = here if here > FULL and others[core] > MARGIN else others[core]
    return freest if crowding - others[freest] > MARGIN and freest != core else core


def _move_when_crowded(core: int, allowed: set[int], earlier_threads: set[threading.Thread]) -> None:
    before, used = _busy_seconds(), time.process_time()
    while True:
        # The pause is random. Otherwise two processes on one core would keep moving together.
        seconds = CHECK_SECONDS * random.uniform(0.5, 1.5)
        time.sleep(seconds)
        now, now_used = _busy_seconds(), time.process_time()
        busy = {each: (now[each] - before[each]) / seconds for each in allowed & now.keys() & before.keys()}
        if (better := better_core(core, busy, (now_used - used) / seconds)) != core:
            _move({*threading.enumerate()} - earlier_threads, better)
            core = better
        before, used = now, now_used


def _move(threads: set[threading.Thread], to: int) -> None:
    for thread in threads:
        with suppress(OSError):
            if thread.native_id:
                os.sched_setaffinity(thread.native_id, {to})


def _busy_seconds() -> dict[int, float]:
    """Return the seconds that each core has worked."""
    try:
        lines = [line.split() for line in Path("/proc/stat").read_text().splitlines()]
    except OSError:
        return {}
    # The columns are user, nice, system, idle, iowait, and two for interrupts. We skip idle and iowait.
    return {
        int(name[3:]): sum(map(int, ticks[:3] + ticks[5:7])) / os.sysconf("SC_CLK_TCK")
        for name, *ticks in lines
        if name.startswith("cpu") and name != "cpu"
    }
