"""Whether work costs more late in a match, or with ten times as many matches or rated players stored."""

from tests.benchmarks.deployment import Deployment
from tests.benchmarks.figures import Tally, at_most, nothing_lost, ratio
from tests.benchmarks.load import Plan
from tests.benchmarks.scenarios import costly, ladder, overview
from tests.benchmarks.stage import say

LATE_GAME = 19
# A game has at least 32 moves, so a round stays within one.
MOVES = 31
# For each table of a round, so that one flag sizes all the work.
READS, SWEEPS = 10, 50
MOST_GROWTH = 1.2


async def run(stage, tables=20, rounds=6, matches=100_000):
    games = await _by_game(await Deployment().start(stage), tables, rounds)
    early, late = (tally.cpu_ms_per_move for tally in games.values())

    small, large = await Deployment().start(stage), await Deployment().start(stage)
    stored = {"small": await small.store(matches // 10), "large": await large.store(matches)}
    await _by_size([small, large], tables, rounds)
    costs = {"small": small.cpu_ms(), "large": large.cpu_ms()}
    growth = {work: ratio(costs["large"][work], cost) for work, cost in costs["small"].items()}

    of_overview = await overview.measure({"small": small, "large": large}, tables * rounds)
    of_ladder, tallies = await ladder.measure(stage, tables, rounds, matches)
    of_costly, more_tallies = await costly.measure(stage, tables, max(1, rounds // 2), matches)

    targets = nothing_lost([*games.values(), small.moves, large.moves, *tallies, *more_tallies])
    targets |= of_ladder.pop("targets") | of_costly.pop("targets") | of_overview.pop("targets")
    targets |= at_most(f"move_game_{LATE_GAME}/game_1", ratio(late, early), MOST_GROWTH)
    for work, value in growth.items():
        targets |= at_most(f"{work}_large/small", value, MOST_GROWTH)
    return {
        "by_game": {f"game_{number}": tally.figures() for number, tally in games.items()},
        "stored": stored,
        "cpu_ms": costs | {"large/small": growth},
        **of_overview,
        **of_ladder,
        **of_costly,
        "targets": targets,
    }


async def _by_game(deployment, tables, rounds):
    load, plan = deployment.ours.load, Plan.flat_out(tables, MOVES)
    await Tally().add_round(deployment.ours, plan)
    tallies = {1: Tally(), LATE_GAME: Tally()}
    for number in range(rounds):
        say(f"game 1 and game {LATE_GAME}, round {number + 1} of {rounds}")
        for game in _in_turn(tallies, number):
            for match_id, tokens in await deployment.inside.call(
                "matches_at", game_number=game, count=tables
            ):
                load.tables.append(load.new_table())
                await load.tables[-1].sit(match_id, tokens)
            await tallies[game].add_round(deployment.ours, plan)
    return tallies


async def _by_size(deployments, tables, rounds):
    for deployment in deployments:
        await _work(deployment, tables)
        deployment.reset()
    for number in range(rounds):
        say(f"the small and the large database, round {number + 1} of {rounds}")
        for deployment in _in_turn(deployments, number):
            await _work(deployment, tables)


async def _work(deployment, tables):
    await deployment.moves.add_round(deployment.ours, Plan.flat_out(tables, MOVES))
    await deployment.read_list("lobby", "/lobby", None, READS * tables)
    await deployment.read_list("own_matches", "/matches", deployment.regular, READS * tables)
    await deployment.sweep(SWEEPS * tables)


def _in_turn(pair, number):
    """Each goes first in every other round, so that a drift in the machine's speed favours neither."""
    return reversed(pair) if number % 2 else pair
