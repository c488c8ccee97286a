"""One web process, the same on any core, two behind one port, and two with moves and streams apart."""

from tests.benchmarks import contest


async def run(stage, tables=24, rounds=6, seconds=20, rate=None):
    contenders = {
        "one": stage.ours(),
        "any_core": stage.ours(SEPTICA_ONE_CORE="off"),
        "two": stage.ours(processes=2),
        "apart": stage.ours(webs=2),
    }
    return vars(await contest.hold(contenders, list(contenders), tables, rounds, seconds, rate))
