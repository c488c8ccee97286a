"""One match, played through the public API."""

import asyncio
import random
import time

from tests.benchmarks.seat import Seat
from tests.benchmarks.wire import PATIENCE_SECONDS, Connection

API = "/api/v1"
# The clock runs, as between people, but never out: a table left behind must not keep the worker busy.
TURN_SECONDS = 86_400


class Table:
    def __init__(self, port, stream_port=None):
        self.connection, self.stream_port = Connection(port), stream_port or port
        self.seats, self.acknowledged, self.failed = [], {}, False

    async def open(self, target=2):
        host, guest = await self.new_guest(), await self.new_guest()
        match = await self.create(host, target=target, turn_seconds=TURN_SECONDS)
        await self.connection.call("POST", f"{API}/matches/join", guest, {"code": match["code"]})
        await self.sit(match["id"], [host, guest])

    async def new_guest(self):
        return (await self.connection.json("POST", f"{API}/players", None, {"name": "Guest"}))["token"]

    async def create(self, token, **order):
        return await self.connection.json("POST", f"{API}/matches", token, order)

    async def sit(self, match_id, tokens):
        self.id, self.path = match_id, f"{API}/matches/{match_id}"
        self.seats = [Seat(self.stream_port, token) for token in tokens]
        for seat in self.seats:
            await seat.follow(self.path)

    async def come_back(self):
        """After `close`."""
        await self.connection.connect()
        await self.sit(self.id, [seat.token for seat in self.seats])

    async def send_move(self, seat):
        turn, move = seat.turn, random.choice(seat.legal_moves)
        body = {"turn": turn, "move": move}
        answer = await self.connection.call("POST", f"{self.path}/moves", seat.token, body)
        self.acknowledged[turn] = move
        return answer

    async def move(self):
        """Makes a random legal move. Returns the seconds until the other seat saw it."""
        mover, other = self.seats if self.seats[0].legal_moves else reversed(self.seats)
        echoed, seen = mover.sees(mover.turn + 1), other.sees(mover.turn + 1)
        sent = time.perf_counter()
        try:
            await self.send_move(mover)
            async with asyncio.timeout(PATIENCE_SECONDS):
                await echoed
                return await seen - sent
        finally:
            echoed.cancel()
            seen.cancel()

    async def logged(self):
        """The people's moves in the match's log, by turn."""
        # Not the table's own connection, on which a move that timed out may yet be answered.
        reader, events, more = Connection(self.connection.port), [], True
        while more:
            after = events[-1]["seq"] if events else 0
            update = await reader.json("GET", f"{self.path}/events?after={after}", self.seats[0].token)
            events, more = events + update["events"], update["more"]
        reader.close()
        return {e["turn"]: e["move"] for e in events if e["type"] == "move_made" and e["by"] == "player"}

    def close(self):
        for connection in (self.connection, *self.seats):
            connection.close()
