"""The time from a move until the computer's reply is readable, on an idle server."""

import asyncio
import time

import msgspec

from tests.benchmarks.figures import at_most, percentile_ms
from tests.benchmarks.meter import resident_mb
from tests.benchmarks.seat import Match
from tests.benchmarks.stage import say
from tests.benchmarks.table import Table
from tests.benchmarks.wire import PATIENCE_SECONDS

BOTS = ({"level": "medium", "style": "balanced"}, {"level": "expert", "style": "expert"})
# Before each move, so that the server and its worker are asleep when it comes.
PAUSE_SECONDS = 0.05


async def run(stage, replies=150):
    server = stage.embedded()
    embedded = await _levels("embedded", server.port, server.pid, replies)
    server.stop()
    cluster, _ = stage.scaled_out()
    scaled_out = await _levels("scaled out", cluster.webs[0].port, cluster.workers[0].pid, replies)
    return {
        "embedded": embedded,
        "scaled_out": scaled_out,
        "targets": at_most("embedded_medium_p50_ms", embedded["medium"]["p50_ms"], 100)
        | at_most("expert_worker_memory_mb", scaled_out["expert"]["worker_process_memory_mb"], 300),
    }


async def _levels(title, port, worker, replies):
    """Embedded, the worker's process is the whole server."""
    columns = {}
    for bot in BOTS:
        say(f"{title}, against {bot['level']}")
        delays, sizes = [], []
        while len(delays) < replies:
            async for delay in _replies_in_a_match(port, bot, replies - len(delays)):
                delays.append(delay)
                sizes.append(resident_mb(worker))
        columns[bot["level"]] = {
            "replies": len(delays),
            "p50_ms": percentile_ms(delays, 50),
            "p99_ms": percentile_ms(delays, 99),
            "slowest_ms": percentile_ms(delays, 100),
            "worker_process_memory_mb": max(sizes),
        }
    return columns


async def _replies_in_a_match(port, bot, most):
    table = Table(port)
    token = await table.new_guest()
    await table.sit((await table.create(token, bots=[bot]))["id"], [token])
    (seat,) = table.seats
    while most and not seat.over:
        if seat.legal_moves:
            await asyncio.sleep(PAUSE_SECONDS)
            if delay := await asyncio.wait_for(_time_reply(table, seat), PATIENCE_SECONDS):
                most -= 1
                yield delay
        else:
            await asyncio.wait_for(seat.sees(seat.turn + 1), PATIENCE_SECONDS)
    table.close()


async def _time_reply(table, seat):
    """None if the move calls for no reply: it took the trick, or ended the match."""
    played = seat.turn
    replied, sent = seat.sees(played + 2), time.perf_counter()
    match = msgspec.json.decode(await table.send_move(seat), type=Match)
    if match.turn and match.turn.seat != match.you.seat:
        return await replied - sent
    if seat.turn == played:
        await seat.sees(played + 1)
    return None
