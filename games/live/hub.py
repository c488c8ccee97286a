"""The hub knows every listener in this process, and wakes those whose topic has changed.

It learns of a change in three ways: directly if this process made it, by a wake-up through Redis if another
did, and by asking the database every few seconds, in case a wake-up was lost.
"""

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
from games.live.match_feed import MatchFeed
from games.live.subscription import Subscription
from games.live.topic_registration import TopicRegistration
from games.storage import store
from games.storage.match_update import MatchUpdate

log = logging.getLogger(__name__)

# The database is asked this often, or every second while wake-ups may be getting lost.
CHECK_SECONDS = 5
BROADCAST_PREFIX = "device:"
"""These topics change so seldom that their wake-ups go to every process, and Redis need not track them."""
REMEMBERED_MATCHES = 20_000


class Hub:
    def __init__(self) -> None:
        self.closing = False
        self._loop: asyncio.AbstractEventLoop | None = None
        self._feeds: dict[str, MatchFeed] = {}
        # The last `seq` of matches that have no listener now. A listener reads the log before it joins a
        # feed, and would otherwise miss an event that falls between the two.
        self._last_seqs: OrderedDict[str, int] = OrderedDict()
        self._callbacks: dict[str, set[Callable[[], object]]] = {}
        self._subscription: Subscription | None = None
        self._registration: TopicRegistration | None = None
        self._to_check: set[str] = set()
        self._check_now = asyncio.Event()

    @property
    def is_running(self) -> bool:
        return self._loop is not None

    @property
    def may_miss_wakeups(self) -> bool:
        """Say whether wake-ups from other processes may be getting lost, because Redis fails or just did."""
        return self._subscription is not None and self._subscription.may_have_missed()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Run the hub's background tasks on this event loop."""
        self._loop, self.closing, self._check_now = asyncio.get_running_loop(), False, asyncio.Event()
        loops = [self._keep_checking_database(), _keep_sharing_presence()]
        if settings.REDIS_URL:
            self._registration = TopicRegistration(self._registered_topics, self._catch_up)
            self._subscription = Subscription(self._on_wakeup, self._registration.register_again)
            loops += [self._subscription.run(), self._registration.keep_renewing(), _keep_renewing_leases()]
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
        for feed in self._feeds.values():
            feed.wake()
        self._run_callbacks(list(self._callbacks))

    def deliver(self, update: MatchUpdate) -> None:
        """Give this process's listeners a change that it has just committed. Any thread may call this."""
        if loop := self._loop:
            loop.call_soon_threadsafe(self._note_update, update)

    def notify(self, topics: Iterable[str]) -> None:
        """Wake these topics' listeners in every process. Any thread may call this, after the commit."""
        topics = list(topics)
        # A listener that starts just after this check misses nothing, because it begins with a read.
        if self._loop and any(topic in self._callbacks for topic in topics):
            self._loop.call_soon_threadsafe(self._run_callbacks, topics)
        if for_everyone := [topic for topic in topics if topic.startswith(BROADCAST_PREFIX)]:
            wakeups.broadcast(for_everyone)
        for topic in topics:
            if not topic.startswith(BROADCAST_PREFIX):
                wakeups.publish(topic)

    @contextmanager
    def listening(self, topic: str, callback: Callable[[], object]) -> Iterator[None]:
        """Call `callback` on the event loop whenever the topic may have changed. It is not for matches."""
        self._callbacks.setdefault(topic, set()).add(callback)
        if self._registration and not topic.startswith(BROADCAST_PREFIX):
            self._registration.add(topic)
        try:
            yield
        finally:
            self._callbacks[topic].discard(callback)
            if not self._callbacks[topic]:
                del self._callbacks[topic]

    @contextmanager
    def feed(self, match_id: str) -> Iterator[MatchFeed]:
        """Listen to a match. Its feed lasts as long as it has a listener."""
        if match_id not in self._feeds:
            self._feeds[match_id] = MatchFeed(match_id, self._last_seqs.pop(match_id, 0))
        if self._registration:
            self._registration.add(match_id)
        feed = self._feeds[match_id]
        feed.listeners += 1
        try:
            with metrics.OPEN_STREAMS.track_inprogress():
                yield feed
        finally:
            feed.listeners -= 1
            if not feed.listeners:
                del self._feeds[match_id]
                self._note_seq(match_id, feed.seq)

    def _registered_topics(self) -> set[str]:
        return {*self._feeds, *(topic for topic in self._callbacks if not topic.startswith(BROADCAST_PREFIX))}

    def _on_wakeup(self, topic: str, seq: int) -> None:
        # Only a match's wake-up has a `seq`.
        if seq:
            self._note_seq(topic, seq)
        else:
            self._run_callbacks([topic])

    def _run_callbacks(self, topics: Iterable[str]) -> None:
        for topic in topics:
            for callback in self._callbacks.get(topic, ()):
                callback()

    def _catch_up(self, topics: Collection[str]) -> None:
        """Have these topics read from the database now, since their wake-ups may have been missed."""
        self._run_callbacks(topics)
        # Only a match's topic has no prefix.
        self._to_check.update(topic for topic in topics if ":" not in topic)
        self._check_now.set()

    def _note_seq(self, match_id: str, seq: int) -> None:
        if feed := self._feeds.get(match_id):
            feed.note_seq(seq)
            return
        self._last_seqs[match_id] = max(seq, self._last_seqs.pop(match_id, 0))
        if len(self._last_seqs) > REMEMBERED_MATCHES:
            self._last_seqs.popitem(last=False)

    def _note_update(self, update: MatchUpdate) -> None:
        match_id, seq = update.state.setup.id, update.state.seq
        feed = self._feeds.get(match_id)
        if feed is None:
            self._note_seq(match_id, seq)
        elif seq < feed.seq:
            # Either a later change was announced first, or the database has lost the later one.
            self._catch_up([match_id])
        else:
            feed.note_update(update)

    async def _keep_checking_database(self) -> None:
        clock = asyncio.get_running_loop().time
        checked_at = clock()
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._check_now.wait(), 1)
            self._check_now.clear()
            match_ids, self._to_check = self._to_check, set()
            if clock() - checked_at >= (0.9 if self.may_miss_wakeups else CHECK_SECONDS):
                checked_at = clock()
                match_ids.update(self._feeds)
            try:
                await self._check_database(match_ids)
            except DatabaseError as error:
                log.warning("Streams cannot read the database: %s", error)

    async def _check_database(self, match_ids: set[str]) -> None:
        seqs_before = {id: self._feeds[id].seq for id in match_ids if id in self._feeds}
        positions = await in_thread(store.positions, list(match_ids)) if match_ids else {}
        for match_id in match_ids:
            position = positions.get(match_id)
            if feed := self._feeds.get(match_id):
                feed.note_read(position, seqs_before.get(match_id, 0))
            elif position:
                self._note_seq(match_id, position.seq)


async def _keep_renewing_leases() -> None:
    while True:
        await asyncio.sleep(leases.RENEW_SECONDS)
        await in_thread(leases.renew_all)


async def _keep_sharing_presence() -> None:
    for second in itertools.count(1):
        await asyncio.sleep(1)
        renew = hub.may_miss_wakeups or second % presence.RENEW_SECONDS == 0
        await in_thread(partial(presence.share, renew=renew))


hub = Hub()
