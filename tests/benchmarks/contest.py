"""Several servers under the same two loads: flat out, and at a pace that all can hold."""

from dataclasses import dataclass

from tests.benchmarks.figures import Tally, at_most, nothing_lost, ratio
from tests.benchmarks.load import Plan
from tests.benchmarks.stage import say

# A match to two wins lasts at least 64 moves, so none ends within a round.
MOVES = 60
# The paced load, as a share of what the slowest does flat out.
SHARE = 0.5
COMPARED = ("moves_per_second", "cpu_ms_per_move", "p50_ms", "p99_ms", "memory_mb")


@dataclass
class Contest:
    """`flat_out` and `paced` hold each contender's figures by its name."""

    load: dict
    flat_out: dict
    paced: dict
    targets: dict


async def hold(contenders, ours, tables, rounds, seconds, rate):
    """`ours` names the contenders that may lose no move."""
    warm_up = await _phase("warm-up", contenders, [Plan.flat_out(tables, MOVES)])
    flat_out = await _phase("flat out", contenders, [Plan.flat_out(tables, MOVES)] * rounds)
    rate = rate or SHARE * min(tally.figures()["moves_per_second"] for tally in flat_out.values())
    moves = max(1, min(MOVES, round(rate * seconds / rounds / tables)))
    plans = [Plan.paced(tables, moves, tables / rate) for _ in range(rounds)]
    paced = await _phase("paced", contenders, plans)

    unsent = max(tables * moves * rounds - len(tally.played.delays) for tally in paced.values())
    return Contest(
        {"tables": tables, "rounds": rounds, "paced_moves_per_second": rate},
        {name: tally.figures() for name, tally in flat_out.items()},
        {name: tally.figures() for name, tally in paced.items()},
        nothing_lost([phase[name] for phase in (warm_up, flat_out, paced) for name in ours])
        | at_most("paced_moves_not_made_in_time", unsent, 0),
    )


def ratios(figures, base):
    """One contender's figures as multiples of another's."""
    return {row: ratio(figures[row], base[row]) for row in COMPARED}


async def _phase(title, contenders, plans):
    """The contenders take turns, so that a change in the machine's speed falls on all of them."""
    tallies = {name: Tally() for name in contenders}
    for number, plan in enumerate(plans, 1):
        say(f"{title}, round {number} of {len(plans)}")
        for name, contender in contenders.items():
            await tallies[name].add_round(contender, plan)
    return tallies
