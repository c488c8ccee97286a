"""Holding a web process's threads to one core at a time.

Only one of them runs at once, and passing the GIL to a thread on another core costs more than on the
same. The process moves when its core has more other work than another has, so it needs no planning by hand.
"""

import os
import random
import threading
import time
from contextlib import suppress
from pathlib import Path

LOOK_SECONDS = 1.0
# The share of a core by which another must be freer.
MARGIN = 0.3
# The share at which a core is full.
FULL = 0.8


def pin_to_one_core(number: int = 0, of: int = 1) -> None:
    """For this thread and those that start from now on. This is process `number` of several.

    Only Linux can.
    """
    if hasattr(os, "sched_setaffinity") and len(allowed := os.sched_getaffinity(0)) > 1:
        # With a process for every core, none has anywhere better to go.
        stays = of % len(allowed) == 0
        core = sorted(allowed)[number % len(allowed)] if stays else random.choice(sorted(allowed))
        spared = {*threading.enumerate()} - {threading.current_thread()}
        with suppress(OSError):
            os.sched_setaffinity(0, {core})
            if not stays:
                arguments = (core, allowed, spared)
                threading.Thread(target=_move_when_crowded, args=arguments, name="cores", daemon=True).start()


def better_core(core: int, busy: dict[int, float], own: float) -> int:
    """`busy` is each core's share of time at work, and `own` is this process's part of that on its core."""
    here = busy.get(core, 1)
    others = {**busy, core: here - own}
    freest = min(busy.keys() - {core}, key=busy.__getitem__, default=core)
    # On a full core the others would take more if they could, so all of its work counts against it.
    crowding = here if here > FULL and others[core] > MARGIN else others[core]
    return freest if crowding - others[freest] > MARGIN and freest != core else core


def _move_when_crowded(core: int, allowed: set[int], spared: set[threading.Thread]) -> None:
    before, used = _times(), time.process_time()
    while True:
        # At uneven times, or two processes on one core would keep moving together.
        seconds = LOOK_SECONDS * random.uniform(0.5, 1.5)
        time.sleep(seconds)
        now, now_used = _times(), time.process_time()
        busy = {each: (now[each] - before[each]) / seconds for each in allowed & now.keys() & before.keys()}
        if (better := better_core(core, busy, (now_used - used) / seconds)) != core:
            _move({*threading.enumerate()} - spared, better)
            core = better
        before, used = now, now_used


def _move(threads: set[threading.Thread], to: int) -> None:
    for thread in threads:
        with suppress(OSError):
            if thread.native_id:
                os.sched_setaffinity(thread.native_id, {to})


def _times() -> dict[int, float]:
    """The seconds that each core has worked."""
    try:
        lines = [line.split() for line in Path("/proc/stat").read_text().splitlines()]
    except OSError:
        return {}
    # User, nice and system time; after idle and iowait come the interrupts.
    return {
        int(name[3:]): sum(map(int, ticks[:3] + ticks[5:7])) / os.sysconf("SC_CLK_TCK")
        for name, *ticks in lines
        if name.startswith("cpu") and name != "cpu"
    }
