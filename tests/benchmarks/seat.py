"""A seat that follows its match by stream."""

import asyncio
import math
import time

import msgspec

from tests.benchmarks.wire import PATIENCE_SECONDS, Connection


# Only what a seat needs to play on: the decoder skips the rest.
class Turn(msgspec.Struct):
    number: int
    seat: int


class You(msgspec.Struct):
    seat: int
    legal_moves: list[str]


class Match(msgspec.Struct):
    turn: Turn | None
    you: You


class Update(msgspec.Struct):
    match: Match


_updates = msgspec.json.Decoder(Update)


class Seat(Connection):
    def __init__(self, port, token):
        super().__init__(port)
        self.token, self.turn, self.legal_moves = token, 0, []
        self._awaited, self._arrival = 0, None

    @property
    def over(self):
        return self.turn == math.inf

    async def follow(self, path):
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self.send("GET", f"{path}/stream", self.token)
            await self.sees(1)

    def sees(self, turn):
        """A future of the time at which the stream shows this turn, a later one, or the end."""
        self._awaited, self._arrival = turn, asyncio.get_running_loop().create_future()
        return self._arrival

    def on_body(self, chunk):
        *messages, self.received = (self.received + chunk).split(b"\n\n")
        for message in messages:
            if data := message.partition(b"data: ")[2]:
                self._show(_updates.decode(data).match)

    def _show(self, match):
        self.turn, self.legal_moves = match.turn.number if match.turn else math.inf, match.you.legal_moves
        if self.turn >= self._awaited and not self._arrival.done():
            self._arrival.set_result(time.perf_counter())

    def fail(self, error):
        if self._arrival and not self._arrival.done():
            self._arrival.set_exception(error)
