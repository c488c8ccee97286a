"""Seconds from launching `septica serve` to its first page, on a first start and on later ones."""

import asyncio
import statistics
import time

from tests.benchmarks.figures import at_most
from tests.benchmarks.wire import Connection
from tests.support.servers import EmbeddedServer

LONGEST_SECONDS = 60


async def run(stage, rounds=5):
    first, later = [], []
    for _ in range(rounds):
        folder = stage.new_folder()
        first.append(await _time_start(EmbeddedServer(folder, NUMBA_CACHE_DIR=folder / "empty")))
    used = stage.embedded()
    used.stop()
    for _ in range(rounds):
        later.append(await _time_start(used))
    return {
        "seconds": {"first_start": _spread(first), "later_start": _spread(later)},
        "targets": at_most("slowest_first_start", max(first), 8)
        | at_most("median_later_start", statistics.median(later), 3),
    }


def _spread(seconds):
    return {"fastest": min(seconds), "median": statistics.median(seconds), "slowest": max(seconds)}


async def _time_start(server):
    began = time.monotonic()
    server.launch()
    try:
        await asyncio.wait_for(_first_answer(server.port), LONGEST_SECONDS)
        return time.monotonic() - began
    finally:
        server.stop()


async def _first_answer(port):
    connection = Connection(port)
    while True:
        try:
            await connection.call("GET", "/")
        except (ConnectionError, TimeoutError):
            await asyncio.sleep(0.01)
        else:
            return connection.close()
