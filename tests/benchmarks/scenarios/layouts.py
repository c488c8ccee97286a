"""One web process, two behind one port, and two with moves and streams apart."""

from tests.benchmarks import contest


async def run(stage, tables=24, rounds=6, seconds=20, rate=None):
    contenders = {
        "one": stage.ours(),
        "two": stage.ours(processes=2),
        "apart": stage.ours(webs=2),
    }
    return vars(await contest.hold(contenders, list(contenders), tables, rounds, seconds, rate))
