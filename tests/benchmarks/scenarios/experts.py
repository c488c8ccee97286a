"""The tables against experts at which the computer's reply passes 1 s at p99, against the last release."""

import asyncio
import sys
import time

from tests.benchmarks.figures import at_least, at_most, percentile_ms, ratio
from tests.benchmarks.load import Audit, Load, Plan, for_each
from tests.benchmarks.scenarios.tables import PACE_SECONDS
from tests.benchmarks.stage import ONE_ADDRESS, say
from tests.benchmarks.staircase import Staircase
from tests.benchmarks.table import Table
from tests.benchmarks.wire import PATIENCE_SECONDS
from tests.support.processes import ROOT
from tests.support.release import checkout
from tests.support.servers import EmbeddedServer

P99_MS = 1000
TARGET = 2.5
WARM_UP_TABLES = 6


class ExpertTable(Table):
    async def open(self, target=2):
        token = await self.new_guest()
        match = await self.create(token, target=target, bots=[{"level": "expert", "style": "expert"}])
        await self.sit(match["id"], [token])
        await self.own_turn()

    async def own_turn(self):
        (seat,) = self.seats
        async with asyncio.timeout(4 * PATIENCE_SECONDS):
            while not seat.legal_moves and not seat.over:
                await seat.sees(seat.turn + 1)

    async def move(self):
        """Makes a random move. Returns the seconds until the computer's reply, or 0 if none was due."""
        (seat,), sent = self.seats, time.perf_counter()
        turn = seat.turn
        await self.send_move(seat)
        async with asyncio.timeout(PATIENCE_SECONDS):
            if seat.turn == turn:
                await seat.sees(turn + 1)
            if seat.turn == turn + 1 and seat.legal_moves:
                return 0
            if seat.turn == turn + 1:
                await seat.sees(turn + 2)
        replied = time.perf_counter() - sent
        await self.own_turn()
        return replied


class ExpertLoad(Load):
    def new_table(self):
        return ExpertTable(self.port)


async def run(stage, tables=150, rounds=7, seconds=9, most_tables=2000):
    roots = {"released": checkout(stage.new_folder(), "1.1"), "ours": ROOT}
    columns, trials, audit = {}, {}, Audit()
    for way, start in (("embedded", _embedded), ("scaled_out", _scaled_out)):
        loads = {name: ExpertLoad(start(stage, root), target=10) for name, root in roots.items()}
        stairs = {name: Staircase(tables * (1 if name == "released" else 2), most_tables) for name in roots}
        for load in loads.values():
            # A worker loads the expert when it first needs it, so the first moves are not counted.
            await _trial(load, WARM_UP_TABLES, 1)
            audit += await load.close()
        for number in range(1, rounds + 1):
            for name, load in loads.items():
                say(f"{way}, round {number} of {rounds}: {stairs[name].count} tables for {name}")
                trial = await _trial(load, stairs[name].count, max(1, seconds // PACE_SECONDS))
                trials.setdefault(f"{way}_{name}", {})[str(number)] = trial
                stairs[name].note(trial["held"])
                audit += await load.close(keep=most_tables)
                load.hang_up()
        for load in loads.values():
            audit += await load.close()
        limits = {name: stair.limit() for name, stair in stairs.items()}
        columns[way] = {**limits, "ours/released": ratio(limits["ours"], limits["released"])}
    targets = at_most("lost_moves", audit.lost, 0)
    for way, column in columns.items():
        targets |= at_least(f"{way}_ours/released", column["ours/released"], TARGET)
    return {**trials, "tables": columns, "targets": targets}


async def _trial(load, count, moves):
    await load.come_back(count)
    await load.open(count)
    await for_each(load.tables[:count], ExpertTable.own_turn)
    played = await load.play(Plan.paced(count, moves, PACE_SECONDS))
    replies = [delay for delay in played.delays if delay]
    p99_ms = percentile_ms(replies, 99)
    held = len(played.delays) == count * moves and p99_ms < P99_MS
    return {"tables": count, "p50_ms": percentile_ms(replies, 50), "p99_ms": p99_ms, "held": held}


def _embedded(stage, root):
    server = EmbeddedServer(stage.new_folder(), [sys.executable, root / "manage.py"], **ONE_ADDRESS)
    if root != ROOT:
        # The last release loads the expert before it says that it is ready.
        server.ready = "is ready"
    return stage.enter_context(server).port


def _scaled_out(stage, root):
    return stage.scaled_out(root=root)[0].webs[0].port
