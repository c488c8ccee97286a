"""Our server, boardgame.io and a bare insert, flat out and at a pace that all can hold."""

from tests.benchmarks import boardgame, contest, floor
from tests.benchmarks.figures import at_most

# The first is Compose's default layout. The second runs the sweeper as a process of its own.
OURS = ("ours", "own_sweeper")


async def run(stage, tables=24, rounds=6, seconds=30, rate=None, peer=True):
    contenders = {"ours": stage.ours(lean=True), "own_sweeper": stage.ours()}
    if peer:
        contenders["peer"] = await boardgame.start(stage)
    contenders["floor"] = floor.start(stage)

    held = await contest.hold(contenders, OURS, tables, rounds, seconds, rate)
    flat_out, paced, targets = _side_by_side(held.flat_out), _side_by_side(held.paced), held.targets
    if peer:
        targets |= at_most("flat_out_cpu_ours/peer", flat_out["ours/peer"]["cpu_ms_per_move"], 0.5)
        targets |= at_most("paced_cpu_ours/peer", paced["ours/peer"]["cpu_ms_per_move"], 0.65)
        targets |= at_most("paced_p50_ours/peer", paced["ours/peer"]["p50_ms"], 1)
        targets |= at_most("paced_p99_ours/peer", paced["ours/peer"]["p99_ms"], 2)
        targets |= at_most("paced_memory_ours/peer", paced["ours/peer"]["memory_mb"], 1.7)
    return {"load": held.load, "flat_out": flat_out, "paced": paced, "targets": targets}


def _side_by_side(columns):
    return columns | {
        f"{one}/{other}": contest.ratios(columns[one], columns[other])
        for one, other in (("ours", "peer"), ("own_sweeper", "peer"), ("ours", "floor"))
        if other in columns
    }
