"""Seconds from launching `septica serve` to its first answer, once it has run before."""

import asyncio
import statistics
import time

from tests.benchmarks.figures import at_most
from tests.benchmarks.wire import Connection

LONGEST_SECONDS = 60


async def run(stage, rounds=5):
    server, starts = stage.embedded(), []
    for _ in range(rounds):
        server.stop()
        began = time.monotonic()
        server.launch()
        await asyncio.wait_for(_first_answer(server.port), LONGEST_SECONDS)
        starts.append(time.monotonic() - began)
    median = statistics.median(starts)
    return {
        "seconds": {"fastest": min(starts), "median": median, "slowest": max(starts)},
        "targets": at_most("median_seconds", median, 3),
    }


async def _first_answer(port):
    connection = Connection(port)
    while True:
        try:
            await connection.call("GET", "/healthz")
        except (ConnectionError, TimeoutError):
            await asyncio.sleep(0.01)
        else:
            return connection.close()
