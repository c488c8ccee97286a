"""The listeners of this process, and the news that reaches them."""

import asyncio
import itertools
import logging
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Collection, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial

from django.conf import settings
from django.db import Error as DatabaseError

from games import metrics
from games.infrastructure.threads import in_thread
from games.limits import leases
from games.live import presence, wakeups
from games.live.interests import Interests
from games.live.room import Room
from games.live.subscription import Subscription
from games.storage import store
from games.storage.match_update import MatchUpdate

log = logging.getLogger(__name__)

# A wake-up is only a hint, so the database is asked too: often while Redis is down, else seldom.
CHECK_SECONDS = 5
RARE = "device:"
"""Topics that begin so go to every process."""
REMEMBERED_MATCHES = 20_000


class Hub:
    def __init__(self) -> None:
        self.closing = False
        self._loop: asyncio.AbstractEventLoop | None = None
        self._rooms: dict[str, Room] = {}
        # News is kept for matches without a room as well. A listener reads the log and then enters the
        # room, and would otherwise miss an event that falls between the two.
        self._latest: OrderedDict[str, int] = OrderedDict()
        self._bells: dict[str, set[Callable[[], object]]] = {}
        self._subscription: Subscription | None = None
        self._interests: Interests | None = None
        self._to_check: set[str] = set()
        self._check_now = asyncio.Event()

    @property
    def is_running(self) -> bool:
        return self._loop is not None

    @property
    def in_doubt(self) -> bool:
        """Whether wake-ups from other processes may be getting lost."""
        return self._subscription is not None and self._subscription.may_have_missed()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._loop, self.closing, self._check_now = asyncio.get_running_loop(), False, asyncio.Event()
        loops = [self._keep_checking(), _keep_sharing()]
        if settings.REDIS_URL:
            self._interests = Interests(self._topics, self._catch_up)
            self._subscription = Subscription(self._hear, self._interests.tell_again)
            loops += [self._subscription.run(), self._interests.keep_renewing(), _keep_renewing()]
        tasks = [asyncio.create_task(each) for each in loops]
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
        self._ring(list(self._bells))

    def tell(self, update: MatchUpdate) -> None:
        """Hand over events that this process has just committed. Any thread may call this."""
        if loop := self._loop:
            loop.call_soon_threadsafe(self._learn, update.state.setup.id, update.state.seq, update)

    def ring(self, topics: Iterable[str]) -> None:
        """Wake these topics' listeners in every process. Any thread may call this, after the commit."""
        topics = list(topics)
        # A listener that this misses has yet to take its first look.
        if self._loop and any(topic in self._bells for topic in topics):
            self._loop.call_soon_threadsafe(self._ring, topics)
        if rare := [topic for topic in topics if topic.startswith(RARE)]:
            wakeups.broadcast(rare)
        for topic in topics:
            if not topic.startswith(RARE):
                wakeups.publish(topic)

    @contextmanager
    def listening(self, topic: str, bell: Callable[[], object]) -> Iterator[None]:
        self._bells.setdefault(topic, set()).add(bell)
        if self._interests and not topic.startswith(RARE):
            self._interests.add(topic)
        try:
            yield
        finally:
            self._bells[topic].discard(bell)
            if not self._bells[topic]:
                del self._bells[topic]

    @contextmanager
    def room(self, match_id: str, seq: int) -> Iterator[Room]:
        if match_id not in self._rooms:
            self._rooms[match_id] = Room(match_id, self._latest.get(match_id, 0))
        if self._interests:
            self._interests.add(match_id)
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

    def _topics(self) -> set[str]:
        return {*self._rooms, *(topic for topic in self._bells if not topic.startswith(RARE))}

    def _hear(self, topic: str, seq: int) -> None:
        if seq:
            self._learn(topic, seq)
        else:
            self._ring([topic])

    def _ring(self, topics: Iterable[str]) -> None:
        for topic in topics:
            for bell in self._bells.get(topic, ()):
                bell()

    def _catch_up(self, topics: Collection[str]) -> None:
        self._ring(topics)
        self._to_check.update(topic for topic in topics if ":" not in topic)
        self._check_now.set()

    def _learn(self, match_id: str, seq: int, update: MatchUpdate | None = None) -> None:
        self._latest[match_id] = max(seq, self._latest.pop(match_id, 0))
        if len(self._latest) > REMEMBERED_MATCHES:
            self._latest.popitem(last=False)
        if room := self._rooms.get(match_id):
            room.learn(seq, update)

    async def _keep_checking(self) -> None:
        clock = asyncio.get_running_loop().time
        checked_at = clock()
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._check_now.wait(), 1)
            self._check_now.clear()
            match_ids, self._to_check = self._to_check, set()
            if clock() - checked_at >= (0.9 if self.in_doubt else CHECK_SECONDS):
                checked_at = clock()
                match_ids.update(self._rooms)
            try:
                seqs = await in_thread(store.latest_seqs, match_ids) if match_ids else {}
            except DatabaseError as error:
                log.warning("Streams cannot read the database: %s", error)
                continue
            for match_id, seq in seqs.items():
                self._learn(match_id, seq)


async def _keep_renewing() -> None:
    while True:
        await asyncio.sleep(leases.RENEW_SECONDS)
        await in_thread(leases.renew_all)


async def _keep_sharing() -> None:
    for second in itertools.count(1):
        await asyncio.sleep(1)
        await in_thread(partial(presence.share, renew=hub.in_doubt or second % presence.RENEW_SECONDS == 0))


hub = Hub()
