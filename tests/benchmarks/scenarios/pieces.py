"""What each home-made piece of a web process saves: the server without it, against the server with it."""

from tests.benchmarks import contest
from tests.benchmarks.figures import ratio
from tests.support.processes import ROOT

# Each contender that lacks a piece, and the one that has it.
BASELINES = {"no_move_cache": "one", "any_core": "one", "fixed_core": "one", "no_handoff": "two"}


async def run(stage, tables=24, rounds=6, seconds=15, rate=None):
    def without(piece, **options):
        return stage.ours(lean=True, script=ROOT / "tests/benchmarks/without.py", WITHOUT=piece, **options)

    contenders = {
        "one": stage.ours(lean=True),
        "no_move_cache": without("move_cache"),
        "any_core": stage.ours(lean=True, SEPTICA_ONE_CORE="off"),
        "fixed_core": without("changing_core"),
        "two": stage.ours(lean=True, processes=2),
        "no_handoff": without("handoff", processes=2),
    }
    held = await contest.hold(contenders, list(contenders), tables, rounds, seconds, rate)
    costs = {
        name: {
            f"{phase}_{row}": ratio(figures[name][row], figures[baseline][row])
            for phase, figures in (("flat_out", held.flat_out), ("paced", held.paced))
            for row in ("cpu_ms_per_move", "moves_per_second" if phase == "flat_out" else "p50_ms")
        }
        for name, baseline in BASELINES.items()
    }
    return {**vars(held), "without/with": costs}
