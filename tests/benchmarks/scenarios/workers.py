"""The expert's moves a second with one worker and with two, at tables that always have a move for it."""

import asyncio
import sys
import time
from collections import defaultdict
from functools import partial

from tests.benchmarks import child
from tests.benchmarks.figures import ratio
from tests.benchmarks.stage import say
from tests.benchmarks.table import API, Table
from tests.support.processes import ROOT, metric

EXPERTS = [{"level": "expert", "style": "expert"}] * 5


async def play(port, until):
    table = Table(port)
    token = await table.new_guest()
    await table.sit((await table.create(token, players=6, target=10, bots=EXPERTS))["id"], [token])
    (seat,) = table.seats
    while time.monotonic() < until and not seat.over:
        moved = seat.sees(seat.turn + 1)
        if seat.legal_moves:
            await table.send_move(seat)
        await moved
    await table.connection.call("POST", f"{API}/matches/{table.id}/leave", token)
    table.close()


async def moves_in(cluster, tables, seconds):
    """The experts' moves, and the seconds that they took."""

    def made():
        return sum(metric(worker.metrics_url, "septica_moves_total") for worker in cluster.workers)

    before, began = made(), time.monotonic()
    await asyncio.gather(*(play(cluster.webs[0].port, began + seconds) for _ in range(tables)))
    return made() - before, time.monotonic() - began


async def searched_in(searchers, seconds):
    made = await asyncio.gather(*(each.call("moves_in", seconds=seconds) for each in searchers))
    return sum(moves for moves, _ in made), max(spent for _, spent in made)


async def run(stage, tables=12, rounds=4, seconds=32):
    command = [sys.executable, "-m", "tests.benchmarks.searcher"]
    searchers = [await stage.enter_async_context(child.running(*command, cwd=ROOT)) for _ in range(2)]
    ways = {}
    for name, count in (("one", 1), ("two", 2)):
        ways["in_the_server", name] = partial(moves_in, stage.scaled_out(workers=count)[0], tables)
        ways["the_search_alone", name] = partial(searched_in, searchers[:count])
    counted = {way: [] for way in ways}
    for number in range(rounds + 1):
        say(f"round {number} of {rounds}" if number else "warm-up")
        for way, measure in ways.items():
            counted[way].append(await measure(seconds / rounds))
    rates = defaultdict(dict)
    for (where, name), each in counted.items():
        rates[where][name] = ratio(*map(sum, zip(*each[1:], strict=True)))
    columns = {where: {**rate, "two/one": rate["two"] / rate["one"]} for where, rate in rates.items()}
    return {"expert_moves_per_second": columns, "targets": {}}
