"""Runs a whole contest between two players, on several processes."""

import json
import multiprocessing
import os
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace
from functools import partial
from typing import TextIO

from tqdm import tqdm

from bots.arena.deals import Contest, play_deal, warm
from bots.arena.entrants import ArenaError
from bots.arena.options import check_size
from bots.arena.tally import Tally

DEALS_PER_TASK = 8


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def check(contest: Contest, jobs: int) -> None:
    check_size(contest.players)
    if contest.games < 1 or jobs < 1:
        raise ArenaError("The numbers of games and of jobs must be at least 1.")
    # The players move once in this process first, so a bad one fails at once and the kernel is compiled only
    # once.
    for name in (contest.contender, contest.field):
        warm(name, contest.players, contest.rules)


def run(contest: Contest, jobs: int = 1, progress: bool = False, records: TextIO | None = None) -> Tally:
    check(contest, jobs)
    contest = replace(contest, recorded=records is not None)
    total, label = Tally(), f"{contest.contender} against {contest.field}"
    with tqdm(desc=label, total=contest.games, unit="game", leave=False, disable=not progress) as bar:
        for tally in _tallies(contest, min(jobs, -(-contest.deals // DEALS_PER_TASK))):
            total.add(tally)
            if records:
                records.writelines(json.dumps(record) + "\n" for record in tally.records)
            bar.update(tally.games)
    return total


def _tallies(contest: Contest, jobs: int) -> Iterator[Tally]:
    play, numbers = partial(play_deal, contest), range(contest.deals)
    if jobs == 1:
        yield from map(play, numbers)
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"))
    try:
        yield from pool.map(play, numbers, chunksize=DEALS_PER_TASK)
    except BrokenProcessPool as error:
        raise ArenaError("A process of the arena died. Run with --jobs 1 to see why.") from error
    finally:
        pool.shutdown(cancel_futures=True)
