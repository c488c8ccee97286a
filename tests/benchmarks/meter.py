"""The CPU time and the memory of a server's processes."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager, suppress

import psutil

# For work that outlasts its answer: the peer saves a move after it has announced it.
SETTLE_SECONDS = 0.3
MEGABYTE = 1e6


def cpu_seconds(process):
    """With the children that have ended and been waited for."""
    return sum(process.cpu_times()[:4])


def stolen_percent(since):
    """Of the cores' time since those `psutil.cpu_times()`, what a virtual machine's host gave to others."""
    now = psutil.cpu_times()
    return 100 * (getattr(now, "steal", 0) - getattr(since, "steal", 0)) / (sum(now) - sum(since))


def resident_mb(pid):
    return psutil.Process(pid).memory_info().rss / MEGABYTE


class Meter:
    """`pids` are by name. All of PostgreSQL counts too, but for the backends of other databases."""

    def __init__(self, postgres, database_url, **pids):
        self.postmaster, self.database = psutil.Process(postgres.pid), database_url.rpartition("/")[2]
        self.processes = {name: psutil.Process(pid) for name, pid in pids.items()}

    @asynccontextmanager
    async def adding_to(self, spent):
        """Adds the CPU seconds used during the block to the Counter `spent`, by name."""
        await asyncio.sleep(SETTLE_SECONDS)
        before, others_before = self._read()
        yield
        await asyncio.sleep(SETTLE_SECONDS)
        after, others_after = self._read()
        after.subtract(before)
        after["postgresql"] -= sum(used - others_before.get(pid, 0) for pid, used in others_after.items())
        spent.update(after)

    def memory_mb(self):
        """Resident memory. For PostgreSQL, this database's backends, with shared pages split among users."""
        shares = [backend.memory_full_info().pss for backend in self.backends()]
        own = {name: resident_mb(process.pid) for name, process in self.processes.items()}
        return own | {"postgresql": sum(shares) / MEGABYTE}

    def backends(self):
        return [child for child in self.postmaster.children() if _database_of(child) == self.database]

    def _read(self):
        while True:
            ended, living, others = self.postmaster.cpu_times()[2:4], 0, {}
            for child in self.postmaster.children():
                with suppress(psutil.NoSuchProcess):
                    used = cpu_seconds(child)
                    living += used
                    if _database_of(child) not in (None, self.database):
                        others[child.pid] = used
            # A backend that ended meanwhile would be counted twice or not at all.
            if (times := self.postmaster.cpu_times())[2:4] == ended:
                own = {name: cpu_seconds(process) for name, process in self.processes.items()}
                return Counter(own | {"postgresql": sum(times[:4]) + living}), others


def _database_of(child):
    """From a client backend's title: `postgres: USER DATABASE HOST STATE`."""
    with suppress(psutil.NoSuchProcess):
        words = " ".join(child.cmdline()).split()
        if words[:2] == ["postgres:", "septica"]:
            return words[2]
    return None
