"""From what was counted to the figures that are reported, and the targets that they are held to."""

import math
from collections import Counter
from dataclasses import dataclass, field

from tests.benchmarks.load import Audit, Played
from tests.benchmarks.stage import say


def percentile_ms(delays, percent):
    return 1000 * sorted(delays)[math.ceil(len(delays) * percent / 100) - 1] if delays else None


def ratio(value, base):
    return value / base if value is not None and base else None


def at_most(name, value, limit):
    return {name: {"value": value, "at_most": limit, "met": value is not None and value <= limit}}


def at_least(name, value, limit):
    return {name: {"value": value, "at_least": limit, "met": value is not None and value >= limit}}


def nothing_lost(tallies):
    """The targets that no slow machine excuses: the command fails without them."""
    errors = [error for tally in tallies for error in tally.played.errors]
    for error, times in Counter(errors).most_common(3):
        say(f"{times} moves failed with {error}")
    lost = sum(tally.audit.lost for tally in tallies)
    return at_most("errors", len(errors), 0) | at_most("lost_moves", lost, 0)


@dataclass
class Tally:
    """The sum of some rounds of play."""

    played: Played = field(default_factory=Played)
    audit: Audit = field(default_factory=Audit)
    cpu: Counter = field(default_factory=Counter)
    memory: dict = field(default_factory=dict)

    async def play(self, contender, plan):
        """Only the moves are measured: not the opening of the tables, nor the reading of their logs."""
        await contender.load.open(len(plan.offsets))
        async with contender.meter.adding_to(self.cpu):
            self.played += await contender.load.play(plan)
        self.memory = contender.meter.memory_mb()

    async def add_round(self, contender, plan):
        await self.play(contender, plan)
        self.audit += await contender.load.close()

    @property
    def cpu_ms_per_move(self):
        return ratio(1000 * self.cpu.total(), self.audit.stored)

    def figures(self):
        stored = self.audit.stored
        return {
            "moves_per_second": ratio(stored, self.played.seconds),
            "cpu_ms_per_move": self.cpu_ms_per_move,
            **{f"cpu_ms_in_{name}": ratio(1000 * used, stored) for name, used in self.cpu.items()},
            "p50_ms": percentile_ms(self.played.delays, 50),
            "p99_ms": percentile_ms(self.played.delays, 99),
            "memory_mb": sum(self.memory.values()),
            **{f"memory_mb_in_{name}": size for name, size in self.memory.items()},
            "acknowledged_moves": self.audit.acknowledged,
            "lost_moves": self.audit.lost,
            "errors": len(self.played.errors),
        }
