"""The sender makes the outbox's calls, all at once on an event loop of its own, and away from any worker."""

import asyncio
import logging
import threading
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from queue import Empty, SimpleQueue

from django.db import Error as DatabaseError

from games import metrics
from games.infrastructure.threads import drop_dead_connection
from games.notices.outbox import TIMEOUT_SECONDS, OutgoingRequest, Reply, Source

log = logging.getLogger(__name__)

INTERVAL_SECONDS = 0.25
MEASURE_SECONDS = 5


class OutboxSender:
    def __init__(self, sources: Sequence[Source]) -> None:
        self._sources = sources
        self._under_way: Counter[str] = Counter()
        self._replies: SimpleQueue[tuple[OutgoingRequest, Reply]] = SimpleQueue()
        self._measured_at = 0.0

    def run(self, stop: threading.Event) -> None:
        while not stop.is_set():
            try:
                self.store_replies(INTERVAL_SECONDS)
                self.send_due()
                self._measure()
            except DatabaseError:
                pass  # The sweeper says so already. A claimed row is due again when its lease ends.
            except Exception:
                log.exception("The outbox cannot be emptied")

    def send_due(self) -> int:
        """Gives the number of calls begun."""
        drop_dead_connection()
        begun = 0
        for source in self._sources:
            for call in source.claim_requests(self._under_way):
                self._under_way[call.lane] += 1
                begun += 1
                asyncio.run_coroutine_threadsafe(self._make(call), self._loop)
        return begun

    def store_replies(self, wait: float) -> int:
        """Stores those that have come, waiting for the first."""
        taken = 0
        with suppress(Empty):
            while True:
                call, reply = self._replies.get(timeout=0 if taken else wait)
                self._under_way[call.lane] -= 1
                taken += 1
                drop_dead_connection()
                call.on_reply(reply)
        return taken

    @cached_property
    def _loop(self) -> asyncio.AbstractEventLoop:
        loop = asyncio.new_event_loop()
        threading.Thread(target=loop.run_forever, name="calls", daemon=True).start()
        return loop

    async def _make(self, call: OutgoingRequest) -> None:
        try:
            status = await _post(call)
            reply = Reply(status, f"The answer was {status}.")
        except TimeoutError:
            reply = Reply(None, f"No answer within {TIMEOUT_SECONDS} s.")
        except Exception as error:
            # Not the message: it can repeat the address, which can hold a secret.
            cause = getattr(error, "strerror", None)
            reply = Reply(None, f"{type(error).__name__}{f': {cause}' if cause else ''}."[:200])
        self._replies.put((call, reply))

    def _measure(self) -> None:
        if time.monotonic() - self._measured_at >= MEASURE_SECONDS:
            self._measured_at = time.monotonic()
            for source in self._sources:
                depth, age = source.backlog()
                metrics.OUTBOX_DEPTH.labels(source.name).set(depth)
                metrics.OUTBOX_AGE.labels(source.name).set(age)


async def _post(call: OutgoingRequest) -> int:
    # Imported late: a server that calls nobody should not pay its memory.
    import aiohttp

    # A session a call: no cookie or connection passes from one receiver to another. The body is never read.
    async with (
        asyncio.timeout(TIMEOUT_SECONDS),
        aiohttp.ClientSession(headers={"User-Agent": "septica-server"}) as session,
        session.post(call.url, data=call.body, headers=call.headers, allow_redirects=False) as response,
    ):
        return response.status
