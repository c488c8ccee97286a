"""The part of `growth` that is about deserted tables and long logs, and callers who loop on them."""

import asyncio
import random
from collections import Counter, defaultdict

from tests.benchmarks.deployment import Deployment
from tests.benchmarks.figures import Tally, at_most, nothing_lost, percentile_ms, ratio
from tests.benchmarks.load import Plan
from tests.benchmarks.stage import say
from tests.benchmarks.table import API
from tests.benchmarks.wire import Connection, Refused

LONG_LOG, SHORT_LOG = 2800, 280
ATTENDED_TABLES = 21
READS, MOVES, PACE_SECONDS = 5, 20, 0.25
CALLERS = 8
MOST_GROWTH = 2


async def run(stage, tables=20, rounds=3, matches=100_000):
    result, tallies = await measure(stage, tables, rounds, matches)
    return result | {"targets": nothing_lost(tallies) | result["targets"]}


async def measure(stage, tables, rounds, matches):
    """The larger database has `matches` / 20 deserted tables, and the smaller a tenth as many."""
    small, large = await Deployment().start(stage), await Deployment().start(stage)
    await _store(small, matches // 200, SHORT_LOG)
    await _store(large, matches // 20, LONG_LOG)
    costs = await _costs({"small": small, "large": large}, READS * tables, rounds)
    growth = {work: ratio(costs["large"][work], cost) for work, cost in costs["small"].items()}
    targets = {}
    for work, value in growth.items():
        targets |= at_most(f"{work}_large/small", value, MOST_GROWTH)
    tallies = await _play_beside_callers(large, tables, rounds)
    delays = {
        name: {f"p{percent}_ms": percentile_ms(tally.played.delays, percent) for percent in (50, 99)}
        for name, tally in tallies.items()
    }
    figures = {"costly_cpu_ms": costs | {"large/small": growth}, "delay_beside_callers": delays}
    return figures | {"targets": targets}, list(tallies.values())


async def _store(deployment, deserted, events):
    say(f"opening {deserted} tables with nobody online")
    # These are the oldest tables, so the lobby finds them only behind all the deserted ones.
    deployment.attended = await deployment.inside.call("waiting_tables", count=ATTENDED_TABLES)
    await deployment.inside.call("deserted_tables", count=deserted * 4 // 5, quick=False)
    await deployment.inside.call("deserted_tables", count=deserted // 5, quick=True)
    deployment.long_match = f"{API}/matches/{await deployment.inside.call('long_match', events=events)}"
    deployment.events = events


def _paths(deployment):
    """Give a function for each kind of read, which returns its next path."""
    return {
        "match": lambda: deployment.long_match,
        "lobby": lambda: f"{API}/lobby",
        "lobby_online": lambda: f"{API}/lobby?online=true",
        "match_at": lambda: f"{deployment.long_match}?at={random.randrange(1, deployment.events)}",
        "record": lambda: f"{deployment.long_match}/record",
    }


async def _come_online(deployment, connection):
    for match_id, token in deployment.attended:
        await connection.call("GET", f"{API}/matches/{match_id}", token)


async def _costs(deployments, times, rounds):
    cpu = {size: defaultdict(Counter) for size in deployments}
    # Round 0 only warms up.
    for number in range(rounds + 1):
        say(f"few and many deserted tables, round {number} of {rounds}")
        for size in sorted(deployments, reverse=number % 2):
            await _measure_round(deployments[size], times, cpu[size] if number else defaultdict(Counter))
    return {
        size: {work: 1000 * spent.total() / times / rounds for work, spent in works.items()}
        for size, works in cpu.items()
    }


async def _measure_round(deployment, times, cpu):
    connection, meter, paths = (
        Connection(deployment.ours.load.port),
        deployment.ours.meter,
        _paths(deployment),
    )
    for work in ("lobby", "lobby_online", "match_at"):
        await _come_online(deployment, connection)
        if work == "lobby_online" and not (await connection.json("GET", paths[work]()))["next"]:
            raise Refused("the lobby of those online has no full page, so its cost would say nothing")
        async with meter.adding_to(cpu[work]):
            for _ in range(times):
                await connection.call("GET", paths[work]())
    # The first call opens a table, and the others find it again.
    token = (await connection.json("POST", f"{API}/players", None, {}))["token"]
    async with meter.adding_to(cpu["quick_match"]):
        for _ in range(times):
            match = await connection.json("POST", f"{API}/quick-match", token, {"wait_seconds": 60})
    await connection.call("POST", f"{API}/matches/{match['id']}/leave", token, {})
    connection.close()


async def _play_beside_callers(deployment, tables, rounds):
    """Play at a person's pace, alone and beside callers who ask for one kind of read as fast as they can."""
    paths = {"nobody": None, **_paths(deployment)}
    tallies = {name: Tally() for name in paths}
    for number in range(rounds):
        say(f"tables beside {CALLERS} callers, round {number + 1} of {rounds}")
        for name, path in paths.items():
            connection = Connection(deployment.ours.load.port)
            await _come_online(deployment, connection)
            connection.close()
            await deployment.ours.load.open(tables)
            callers = [asyncio.create_task(_loop(deployment, path)) for _ in range(CALLERS if path else 0)]
            try:
                await tallies[name].play(deployment.ours, Plan.paced(tables, MOVES, PACE_SECONDS))
            finally:
                for caller in callers:
                    caller.cancel()
                ended = await asyncio.gather(*callers, return_exceptions=True)
            if failures := [each for each in ended if isinstance(each, Exception)]:
                raise failures[0]
            tallies[name].audit += await deployment.ours.load.close()
    return tallies


async def _loop(deployment, path):
    connection = Connection(deployment.ours.load.port)
    try:
        while True:
            try:
                await connection.call("GET", path())
            except Refused as refusal:
                if not str(refusal).startswith("429"):
                    raise
    finally:
        connection.close()
