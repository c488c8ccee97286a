"""The tables at which p99 passes 250 ms: this checkout against the last release, taking turns."""

import psutil

from tests.benchmarks.figures import Tally, at_least, at_most, ratio
from tests.benchmarks.load import Audit, Plan
from tests.benchmarks.meter import stolen_percent
from tests.benchmarks.scenarios.tables import PACE_SECONDS, verdict
from tests.benchmarks.stage import say
from tests.benchmarks.staircase import Staircase
from tests.support.release import checkout

# A trial that fails while the host takes more of the cores says nothing of the server.
MOST_STOLEN_PERCENT = 5


async def run(stage, tables=1500, rounds=9, seconds=9, most_tables=4000):
    layouts = {"released": {"root": checkout(stage.new_folder(), "1.1")}, "one": {}, "two": {"processes": 2}}
    servers = {name: stage.ours(target=10, **options) for name, options in layouts.items()}
    stairs = {name: Staircase(tables, most_tables) for name in servers}
    trials, audit, moves = {name: {} for name in servers}, Audit(), max(1, seconds // PACE_SECONDS)
    for number in range(1, rounds + 1):
        for name, server in servers.items():
            count, tally = stairs[name].count, Tally()
            say(f"round {number} of {rounds}: {count} tables for {name}")
            await server.load.come_back(count)
            await server.load.open(count)
            times = psutil.cpu_times()
            await tally.play(server, Plan.paced(count, moves, PACE_SECONDS))
            trials[name][str(number)] = trial = {"tables": count, **verdict(tally, count * moves)}
            trial["percent_stolen"] = stolen_percent(times)
            if trial["held"] or trial["percent_stolen"] <= MOST_STOLEN_PERCENT:
                stairs[name].note(trial["held"])
            audit += await server.load.close(keep=most_tables)
            # One process may not have open files enough for all three.
            server.load.hang_up()
    for server in servers.values():
        audit += await server.load.close()

    limits = {name: stair.limit() for name, stair in stairs.items()}
    gains = {name: ratio(limit, limits["released"]) for name, limit in limits.items()}
    return {
        **trials,
        "capacity": {name: {"tables": limits[name], "over_released": gains[name]} for name in servers},
        "targets": at_most("lost_moves", audit.lost, 0)
        | at_least("tables_ours/released", gains["one"] or 0, 1),
    }
