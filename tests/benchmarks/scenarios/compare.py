"""Our server, boardgame.io and a bare insert, flat out and at a pace that all can hold."""

from tests.benchmarks import boardgame, floor
from tests.benchmarks.figures import Tally, at_most, nothing_lost, ratio
from tests.benchmarks.load import Plan
from tests.benchmarks.stage import say

# A match to two wins lasts at least 64 moves, so none ends within a round.
MOVES = 60
# The paced load, as a share of what the slowest does flat out.
SHARE = 0.5
COMPARED = ("moves_per_second", "cpu_ms_per_move", "p50_ms", "p99_ms", "memory_mb")


async def run(stage, tables=24, rounds=3, seconds=15, rate=None, peer=True):
    contenders = {"ours": stage.ours()}
    if peer:
        contenders["peer"] = await boardgame.start(stage)
    contenders["floor"] = floor.start(stage)

    warm_up = await _phase("warm-up", contenders, [Plan.flat_out(tables, MOVES)])
    flat_out = await _phase("flat out", contenders, [Plan.flat_out(tables, MOVES)] * rounds)
    rate = rate or SHARE * min(tally.figures()["moves_per_second"] for tally in flat_out.values())
    moves = max(1, min(MOVES, round(rate * seconds / rounds / tables)))
    plans = [Plan.paced(tables, moves, tables / rate) for _ in range(rounds)]
    paced = await _phase("paced", contenders, plans)

    result = {
        "load": {"tables": tables, "rounds": rounds, "paced_moves_per_second": rate},
        "flat_out": _side_by_side(flat_out),
        "paced": _side_by_side(paced),
        "targets": nothing_lost([phase["ours"] for phase in (warm_up, flat_out, paced)]),
    }
    unsent = max(tables * moves * rounds - len(tally.played.delays) for tally in paced.values())
    result["targets"] |= at_most("paced_moves_not_made_in_time", unsent, 0)
    if peer:
        fast, steady = result["flat_out"]["ours/peer"], result["paced"]["ours/peer"]
        result["targets"] |= at_most("flat_out_cpu_ours/peer", fast["cpu_ms_per_move"], 1)
        result["targets"] |= at_most("paced_cpu_ours/peer", steady["cpu_ms_per_move"], 1)
        result["targets"] |= at_most("paced_p99_ours/peer", steady["p99_ms"], 2)
    return result


async def _phase(title, contenders, plans):
    """The contenders take turns, so that a change in the machine's speed falls on all of them."""
    tallies = {name: Tally() for name in contenders}
    for number, plan in enumerate(plans, 1):
        say(f"{title}, round {number} of {len(plans)}")
        for name, contender in contenders.items():
            await tallies[name].add_round(contender, plan)
    return tallies


def _side_by_side(tallies):
    columns = {name: tally.figures() for name, tally in tallies.items()}
    return columns | {
        f"ours/{name}": {row: ratio(columns["ours"][row], column[row]) for row in COMPARED}
        for name, column in columns.items()
        if name != "ours"
    }
