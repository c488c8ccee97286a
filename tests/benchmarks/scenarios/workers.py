"""The expert's moves a second with one worker and with two, at tables that always have a move for it."""

import asyncio
import time

from tests.benchmarks.figures import ratio
from tests.benchmarks.stage import say
from tests.benchmarks.table import API, Table
from tests.support.processes import metric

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


async def run(stage, tables=12, rounds=3, seconds=24):
    clusters = {name: stage.scaled_out(workers=count)[0] for name, count in (("one", 1), ("two", 2))}
    counted = {name: [] for name in clusters}
    for number in range(rounds + 1):
        say(f"round {number} of {rounds}" if number else "warm-up")
        for name, cluster in clusters.items():
            counted[name].append(await moves_in(cluster, tables, seconds / rounds))
    rates = {name: ratio(*map(sum, zip(*each[1:], strict=True))) for name, each in counted.items()}
    return {"expert_moves_per_second": {**rates, "two/one": rates["two"] / rates["one"]}, "targets": {}}
