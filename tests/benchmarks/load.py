"""The load generator: many tables, played to a plan."""

import asyncio
import gc
import random
import time
from dataclasses import dataclass, field

from tests.benchmarks.table import Table
from tests.benchmarks.wire import FAILURES

FLAT_OUT_SECONDS = 90
AT_ONCE = 8


@dataclass(frozen=True)
class Plan:
    """Each table makes `moves` moves, `pace` seconds apart, from its offset on, and none after `limit`."""

    moves: int
    pace: float
    offsets: list[float]
    limit: float

    @classmethod
    def flat_out(cls, tables, moves):
        return cls(moves, 0, [0] * tables, FLAT_OUT_SECONDS)

    @classmethod
    def paced(cls, tables, moves, pace):
        # Offsets at random, since even ones would spare the server every collision.
        return cls(moves, pace, [random.uniform(0, pace) for _ in range(tables)], moves * pace + 1)


@dataclass
class Played:
    delays: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    seconds: float = 0

    def __add__(self, other):
        return Played(self.delays + other.delays, self.errors + other.errors, self.seconds + other.seconds)


@dataclass(frozen=True)
class Audit:
    acknowledged: int = 0
    stored: int = 0

    @classmethod
    def of(cls, acknowledged, logged):
        """Both are one match's moves by turn."""
        return cls(len(acknowledged), len(acknowledged.items() & logged.items()))

    @property
    def lost(self):
        return self.acknowledged - self.stored

    def __add__(self, other):
        return Audit(self.acknowledged + other.acknowledged, self.stored + other.stored)


async def for_each(items, work):
    """The results of `work`, a few at a time and in any order."""
    remaining, results = iter(items), []

    async def take_turns():
        for item in remaining:
            results.append(await work(item))

    await asyncio.gather(*(take_turns() for _ in range(AT_ONCE)))
    return results


class Load:
    def __init__(self, port, target=2, stream_port=None):
        self.port, self.target, self.stream_port, self.tables = port, target, stream_port, []

    def new_table(self):
        return Table(self.port, self.stream_port)

    async def open(self, count):
        """Opens tables until there are `count`."""
        new = [self.new_table() for _ in range(count - len(self.tables))]
        self.tables += new
        await for_each(new, lambda table: table.open(self.target))

    def hang_up(self):
        for table in self.tables:
            table.close()

    async def come_back(self, count):
        """After `hang_up`, to the first `count` tables."""
        await for_each(self.tables[:count], lambda table: table.come_back())

    async def play(self, plan):
        played, began = Played(), time.perf_counter()

        async def play_table(table, offset):
            for number in range(plan.moves):
                elapsed = time.perf_counter() - began
                if elapsed > plan.limit or table.seats[0].over:
                    return
                if (early := offset + number * plan.pace - elapsed) > 0:
                    await asyncio.sleep(early)
                try:
                    played.delays.append(await table.move())
                except FAILURES as error:
                    played.errors.append(repr(error))
                    table.failed = True
                    return

        # The generator's own collections, of 100 ms with many tables, would count as the server's delay.
        gc.disable()
        try:
            await asyncio.gather(*map(play_table, self.tables, plan.offsets))
        finally:
            gc.enable()
        played.seconds = time.perf_counter() - began
        return played

    async def close(self, keep=0):
        """Leaves all but `keep` sound tables, and looks for each move acknowledged there in its log."""
        sound = [table for table in self.tables if not table.failed]
        leaving = [table for table in self.tables if table.failed] + sound[keep:]
        self.tables = sound[:keep]

        async def audit(table):
            table.close()
            return Audit.of(table.acknowledged, await table.logged()) if table.acknowledged else Audit()

        return sum(await for_each(leaving, audit), Audit())
