"""Which of a supervisor's processes is a match's home, and how an open connection gets there.

Any process can serve any request. But in its home a match is recalled, and its listeners hear of a move from
memory: elsewhere the same move costs three more queries. Django is not set up when this is imported.
"""

import re
import socket
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.sharedctypes import RawArray
from typing import Any, Final

# A process that is silent for longer is sent nothing. What it was sent before waits for it, or for its heir.
SILENT_SECONDS: Final = 1.0
MOST_BYTES: Final = 8 * 1024

_ABOUT_A_MATCH = re.compile(rb"[A-Z]+ /api/v1/matches/([0-9a-f]{8})-")


@dataclass(frozen=True)
class Home:
    """One process's part."""

    number: int
    letterbox: socket.socket
    slots: list[socket.socket]
    """What is put into one comes out of that process's letterbox."""
    heard_at: Any
    """When each process last said that it serves, in shared memory."""

    def beat(self) -> None:
        self.heard_at[self.number] = time.monotonic()

    def fall_silent(self) -> None:
        self.heard_at[self.number] = float("-inf")

    def send_on(self, connection: int, request: bytes) -> bool:
        """Whether another process now has this descriptor, and the first bytes of its next request."""
        if len(request) > MOST_BYTES or not (about := _ABOUT_A_MATCH.match(request)):
            return False
        number = int(about[1], 16) % len(self.slots)
        if number == self.number or time.monotonic() - self.heard_at[number] > SILENT_SECONDS:
            return False
        try:
            socket.send_fds(self.slots[number], [request], [connection])
        except OSError:
            return False
        return True

    def arrivals(self) -> Iterator[tuple[socket.socket, bytes]]:
        with suppress(BlockingIOError):
            while True:
                request, descriptors, *_ = socket.recv_fds(self.letterbox, MOST_BYTES, 1)
                # There is none if this process is out of them.
                for descriptor in descriptors:
                    yield socket.socket(fileno=descriptor), request


@contextmanager
def built(count: int) -> Iterator[list[Home] | list[None]]:
    """Only on Linux, where a connection is sure to stay open while it is on its way."""
    if sys.platform != "linux":
        yield [None] * count
        return
    with ExitStack() as stack:
        pairs = [socket.socketpair(type=socket.SOCK_DGRAM) for _ in range(count)]
        for pair in pairs:
            for end in pair:
                stack.enter_context(end).setblocking(False)
        slots, heard_at = [slot for _, slot in pairs], RawArray("d", [float("-inf")] * count)
        yield [Home(number, letterbox, slots, heard_at) for number, (letterbox, _) in enumerate(pairs)]
