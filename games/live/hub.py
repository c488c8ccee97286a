"""The rooms of this process, and the news that reaches them."""

import asyncio
import itertools
import logging
from collections import OrderedDict
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partial

from django.conf import settings
from django.db import Error as DatabaseError

from games import metrics
from games.limits import leases
from games.live import presence
from games.live.room import Room
from games.live.wakeups import Subscription
from games.storage import store
from games.storage.excerpt import Excerpt
from games.storage.threads import in_thread

log = logging.getLogger(__name__)

# A wake-up is only a hint, so the database is asked too: often while Redis is down, else seldom.
CHECK_SECONDS = 5
REMEMBERED_MATCHES = 20_000


class Hub:
    def __init__(self) -> None:
        self.closing = False
        self._loop: asyncio.AbstractEventLoop | None = None
        self._rooms: dict[str, Room] = {}
        # News is kept for matches without a room as well. A listener reads the log and then enters the
        # room, and would otherwise miss an event that falls between the two.
        self._latest: OrderedDict[str, int] = OrderedDict()

    @property
    def is_running(self) -> bool:
        return self._loop is not None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._loop, self.closing = asyncio.get_running_loop(), False
        subscription = Subscription(self._learn)
        tasks = [asyncio.create_task(self._keep_checking(subscription)), asyncio.create_task(_keep_sharing())]
        if settings.REDIS_URL:
            tasks += [asyncio.create_task(subscription.run()), asyncio.create_task(_keep_renewing())]
        try:
            yield
        finally:
            self._loop = None
            for task in tasks:
                task.cancel()

    def close(self) -> None:
        """End every stream and long poll, so that the server can stop. Clients resume elsewhere."""
        self.closing = True
        for room in self._rooms.values():
            room.wake()

    def tell(self, excerpt: Excerpt) -> None:
        """Hand over events that this process has just committed. Any thread may call this."""
        if loop := self._loop:
            loop.call_soon_threadsafe(self._learn, excerpt.state.setup.id, excerpt.state.seq, excerpt)

    @contextmanager
    def room(self, match_id: str, seq: int) -> Iterator[Room]:
        if match_id not in self._rooms:
            self._rooms[match_id] = Room(match_id, self._latest.get(match_id, 0))
        room = self._rooms[match_id]
        room.learn(seq)
        room.listeners += 1
        try:
            with metrics.OPEN_STREAMS.track_inprogress():
                yield room
        finally:
            room.listeners -= 1
            if not room.listeners:
                del self._rooms[match_id]

    def _learn(self, match_id: str, seq: int, excerpt: Excerpt | None = None) -> None:
        self._latest[match_id] = max(seq, self._latest.pop(match_id, 0))
        if len(self._latest) > REMEMBERED_MATCHES:
            self._latest.popitem(last=False)
        if room := self._rooms.get(match_id):
            room.learn(seq, excerpt)

    async def _keep_checking(self, subscription: Subscription) -> None:
        waited = 0
        while True:
            await asyncio.sleep(1)
            waited += 1
            if not self._rooms or (waited < CHECK_SECONDS and not subscription.may_have_missed()):
                continue
            waited = 0
            try:
                seqs = await in_thread(store.latest_seqs, list(self._rooms))
            except DatabaseError as error:
                log.warning("Streams cannot read the database: %s", error)
                continue
            for match_id, seq in seqs.items():
                if room := self._rooms.get(match_id):
                    room.learn(seq)


async def _keep_renewing() -> None:
    while True:
        await asyncio.sleep(leases.RENEW_SECONDS)
        await in_thread(leases.renew_all)


async def _keep_sharing() -> None:
    for second in itertools.count(1):
        await asyncio.sleep(1)
        await in_thread(partial(presence.share, renew=second % presence.RENEW_SECONDS == 0))


hub = Hub()
