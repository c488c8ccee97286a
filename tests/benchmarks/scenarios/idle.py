"""What thousands of open streams cost one web process while nothing happens."""

import asyncio
import time
from collections import Counter

from tests.benchmarks.figures import Tally, at_most, nothing_lost
from tests.benchmarks.load import Plan
from tests.benchmarks.meter import resident_mb
from tests.benchmarks.stage import say

WARM_UP_TABLES = 16
CHECKS_A_SECOND = 150


async def run(stage, streams=5000, seconds=39):
    ours = stage.ours()
    load, meter = ours.load, ours.meter
    # The server starts its threads as it needs them. This needs them all, so any later one is for a stream.
    tally = Tally()
    await tally.add_round(ours, Plan.flat_out(WARM_UP_TABLES, 10))
    before = _footprint(ours, stage.postgres.port)

    say(f"opening {streams} streams, two a match")
    await load.open(streams // 2)
    for table in load.tables:
        table.connection.close()
    spent, began = Counter(), time.monotonic()
    async with meter.adding_to(spent):
        await asyncio.sleep(seconds)
    shares = {name: 100 * used / (time.monotonic() - began) for name, used in spent.items()}
    after = _footprint(ours, stage.postgres.port)

    say("checking that every stream still carries a move")
    await tally.add_round(ours, Plan.paced(streams // 2, 1, streams / 2 / CHECKS_A_SECOND))
    growth = {name: after[name] - before[name] for name in after}
    return {
        "web_process": {"before": before, "after": after},
        "percent_of_a_core": shares | {"all": sum(shares.values())},
        "targets": nothing_lost([tally])
        | at_most("memory_mb", after["memory_mb"], 500)
        | at_most("percent_of_a_core", sum(shares.values()), 5)
        | at_most("more_threads", growth["threads"], 0)
        | at_most("more_database_connections", growth["database_connections"], 0),
    }


def _footprint(ours, database_port):
    web = ours.meter.processes["web"]
    ports = [link.raddr.port for link in web.net_connections() if link.raddr]
    return {
        "streams": sum(bool(seat.transport) for table in ours.load.tables for seat in table.seats),
        "memory_mb": resident_mb(web.pid),
        "threads": web.num_threads(),
        "database_connections": ports.count(database_port),
    }
