"""One web process, the same held to one core, and two with every stream on the one that takes no move."""

import os

from tests.benchmarks import contest


async def run(stage, tables=24, rounds=6, seconds=20, rate=None):
    contenders = {"one": stage.ours(), "pinned": stage.ours(), "apart": stage.ours(webs=2)}
    # As `taskset` would. Threads that start later inherit it.
    for thread in contenders["pinned"].meter.processes["web"].threads():
        os.sched_setaffinity(thread.id, {max(os.sched_getaffinity(0))})
    return vars(await contest.hold(contenders, list(contenders), tables, rounds, seconds, rate))
