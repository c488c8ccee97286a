"""Match affinity: which of several web processes serves a match, and how an open connection gets there.

Any process can serve any request. But the match's own process has it in the move cache, and tells its streams
of a move from memory. In another process the same move costs three more queries.

Django is not yet set up when this module is imported.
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

# No connection is handed to a process whose last heartbeat is older than this. Connections that were handed
# to it earlier wait for it, or for its replacement.
SILENT_SECONDS: Final = 1.0
MOST_BYTES: Final = 8 * 1024

_ABOUT_A_MATCH = re.compile(rb"[A-Z]+ /api/v1/matches/([0-9a-f]{8})-")


@dataclass(frozen=True)
class Handoff:
    """One web process's end of the sockets over which the processes hand connections to each other."""

    number: int
    receiver: socket.socket
    senders: list[socket.socket]
    """A connection that is sent into one of these arrives at the `receiver` of the process with that number.
    """
    heartbeats: Any
    """The time of each process's last heartbeat. It is in shared memory."""

    def beat(self) -> None:
        self.heartbeats[self.number] = time.monotonic()

    def stop_accepting(self) -> None:
        self.heartbeats[self.number] = float("-inf")

    def hand_over(self, connection: int, request: bytes) -> bool:
        """Hand a connection to the process that serves the request's match, and return whether that was done.

        `connection` is the socket's descriptor, and `request` is what has been read of its next request.
        """
        if len(request) > MOST_BYTES or not (about := _ABOUT_A_MATCH.match(request)):
            return False
        number = int(about[1], 16) % len(self.senders)
        if number == self.number or time.monotonic() - self.heartbeats[number] > SILENT_SECONDS:
            return False
        try:
            socket.send_fds(self.senders[number], [request], [connection])
        except OSError:
            return False
        return True

    def arrivals(self) -> Iterator[tuple[socket.socket, bytes]]:
        """Yield each connection that was handed to this process, with the bytes already read from it."""
        with suppress(BlockingIOError):
            while True:
                request, descriptors, *_ = socket.recv_fds(self.receiver, MOST_BYTES, 1)
                # The list is empty if this process has run out of file descriptors.
                for descriptor in descriptors:
                    yield socket.socket(fileno=descriptor), request


@contextmanager
def handoffs_for(count: int) -> Iterator[list[Handoff] | list[None]]:
    """Make a `Handoff` for each process. On systems other than Linux, each process gets None.

    Only Linux guarantees that a connection stays open while it passes from one process to another.
    """
    if sys.platform != "linux":
        yield [None] * count
        return
    with ExitStack() as stack:
        pairs = [socket.socketpair(type=socket.SOCK_DGRAM) for _ in range(count)]
        for pair in pairs:
            for end in pair:
                stack.enter_context(end).setblocking(False)
        senders, heartbeats = [sender for _, sender in pairs], RawArray("d", [float("-inf")] * count)
        yield [Handoff(number, receiver, senders, heartbeats) for number, (receiver, _) in enumerate(pairs)]
