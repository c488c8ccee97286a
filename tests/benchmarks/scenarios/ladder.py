"""The part of `growth` that is about leaderboards, profiles and the export of records."""

import asyncio
import sys
import time
from asyncio.subprocess import PIPE
from collections import Counter, defaultdict
from contextlib import suppress

import aiohttp
import psutil

from tests.benchmarks import filling
from tests.benchmarks.deployment import ORIGINALS, Deployment
from tests.benchmarks.figures import Tally, at_most, nothing_lost, percentile_ms, ratio
from tests.benchmarks.load import Plan
from tests.benchmarks.meter import resident_mb
from tests.benchmarks.stage import say
from tests.benchmarks.table import API
from tests.benchmarks.wire import Connection, Refused
from tests.support.processes import ROOT

READS, MOVES = 10, 31
MOST_MOVES_ALONE = 1000
MOST_GROWTH = 1.3
# The export's memory is compared between its first tenth and its end.
MOST_MEMORY_GROWTH = 1.05


async def run(stage, tables=20, rounds=6, matches=100_000):
    result, tallies = await measure(stage, tables, rounds, matches)
    return result | {"targets": nothing_lost(tallies) | result["targets"]}


async def measure(stage, tables, rounds, matches):
    """The larger ladder has as many players as `matches`, and the export is of a tenth as many matches."""
    small, large = await Deployment().start(stage), await Deployment().start(stage)
    for deployment in (small, large):
        deployment.regular = await deployment.inside.call("finished_matches", count=ORIGINALS)
    costs = await _reads({"small": (small, matches // 10), "large": (large, matches)}, tables, rounds)
    growth = {work: ratio(costs["large"][work], cost) for work, cost in costs["small"].items()}
    export, tallies = await _export(small, stage.new_folder() / "records.ndjson", matches // 10)
    memory = ratio(export["web_mb_at_most"], export["web_mb_at_a_tenth"])
    targets = at_most("records_missing", matches // 10 - min(export["records"], export["replayed"]), 0)
    targets |= at_most("export_memory_most/tenth", memory, MOST_MEMORY_GROWTH)
    for work, value in growth.items():
        targets |= at_most(f"{work}_large/small", value, MOST_GROWTH)
    return {"ladder_cpu_ms": costs | {"large/small": growth}, "export": export, "targets": targets}, tallies


async def _reads(ladders, tables, rounds):
    paths, cpu = {}, {size: defaultdict(Counter) for size in ladders}
    for size, (deployment, players) in ladders.items():
        say(f"rating {players} players")
        regular, cursor = await filling.rate(deployment.database_url, players)
        paths[size] = {
            "leaderboard": "/leaderboard",
            "leaderboard_deep": f"/leaderboard?cursor={cursor}",
            "profile": f"/players/{regular}",
        }
    # Round 0 only warms up.
    for number in range(rounds + 1):
        say(f"the small and the large ladder, round {number} of {rounds}")
        for size in sorted(ladders, reverse=number % 2):
            for work, path in paths[size].items():
                await _read(ladders[size][0], path, READS * tables, cpu[size][work] if number else Counter())
    times = READS * tables * rounds
    return {size: {work: 1000 * cpu[size][work].total() / times for work in paths[size]} for size in ladders}


async def _read(deployment, path, times, spent):
    """As the regular, who is last on the ladder, so that their own rank costs the most that one can."""
    connection, request = Connection(deployment.ours.load.port), ("GET", API + path, deployment.regular)
    answer = await connection.json(*request)
    if not (answer.get("ratings") or (answer["next"] and answer["you"])):
        raise Refused(f"{path} is not full, so its cost would say nothing")
    async with deployment.ours.meter.adding_to(spent):
        for _ in range(times):
            await connection.call(*request)
    connection.close()


async def _export(deployment, file, matches):
    """One table plays on throughout, and for some rounds after, for comparison."""
    await filling.fill(deployment.database_url, matches, keep_first=True)
    say(f"exporting {matches} matches")
    ours, plan, during, alone = deployment.ours, Plan.flat_out(1, MOVES), Tally(), Tally()
    await Tally().add_round(ours, plan)
    download = asyncio.create_task(_download(deployment, file, matches))
    while not download.done():
        await during.add_round(ours, plan)
    figures = download.result()
    for _ in range(min(len(during.played.delays), MOST_MOVES_ALONE) // MOVES):
        await alone.add_round(ours, plan)
    figures |= await _replay(file)
    for name, tally in (("alone", alone), ("during", during)):
        figures |= {f"move_p{n}_ms_{name}": percentile_ms(tally.played.delays, n) for n in (50, 99)}
    return figures, [during, alone]


async def _download(deployment, file, matches):
    url = f"http://127.0.0.1:{deployment.ours.load.port}{API}/players/me/records"
    headers, web = {"Authorization": f"Bearer {deployment.regular}"}, deployment.ours.meter.processes["web"]
    memory, began = [], time.monotonic()
    async with (
        aiohttp.ClientSession(
            headers=headers, timeout=aiohttp.ClientTimeout(), raise_for_status=True
        ) as client,
        client.get(url) as response,
    ):
        with file.open("wb") as records:
            async for line in response.content:
                records.write(line)
                memory.append(resident_mb(web.pid))
    return {
        "records": len(memory),
        "seconds": time.monotonic() - began,
        "file_mb": file.stat().st_size / 1e6,
        "web_mb_at_a_tenth": memory[matches // 10],
        "web_mb_at_most": max(memory),
    }


async def _replay(file):
    say("replaying them")
    process = await asyncio.create_subprocess_exec(
        sys.executable, ROOT / "manage.py", "replay", file, stdout=PIPE
    )
    memory, replayed = [], 0
    async for line in process.stdout:
        replayed += line.startswith(b'{"wins"')
        with suppress(psutil.NoSuchProcess):
            memory.append(resident_mb(process.pid))
    await process.wait()
    return {"replayed": replayed, "replay_mb_at_first": memory[0], "replay_mb_at_most": max(memory)}
