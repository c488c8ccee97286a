"""The new events of one match, for all its listeners in this process. All of it runs on the event loop."""

import asyncio
import logging
from dataclasses import replace

from games.engine.events import Entry
from games.infrastructure.threads import in_thread
from games.storage import move_cache, store
from games.storage.match_update import MatchUpdate
from games.storage.store import Position

log = logging.getLogger(__name__)

# This many events stay in memory, so that a listener who is a few behind needs no query.
RECENT_EVENTS = 16


class MatchFeed:
    def __init__(self, match_id: str, seq: int) -> None:
        self.match_id = match_id
        self.seq = seq
        """The last event that is known to exist."""
        self.listeners = 0
        self.rewinds = 0
        """How often the database has turned out to have lost events, as after a failover or a restore."""
        self._position: Position | None = None
        """The position of the newest state that this process has seen."""
        self._latest: MatchUpdate | None = None
        """The last change made in this process. Listeners reuse the views that its own request built."""
        self._earlier: list[Entry] = []
        """The events just before that change."""
        self._recent: MatchUpdate | None = None
        """The earlier events and the last change together, made when a listener first needs them."""
        self._sleepers: set[asyncio.Future[None]] = set()
        self._reads: dict[int, asyncio.Future[MatchUpdate]] = {}

    def note_seq(self, seq: int) -> None:
        """Learn that this event exists, and wake the listeners if it is new."""
        if seq > self.seq:
            self.seq = seq
            self.wake()

    def note_position(self, position: Position) -> None:
        """Learn of a committed state. Two different states with the same `seq` mean that one was lost."""
        known = self._position
        if known and known.seq == position.seq and known != position:
            self._rewind(position.seq)
        if self._position is None or position.seq > self._position.seq:
            self._position = position
        self.note_seq(position.seq)

    def note_update(self, update: MatchUpdate) -> None:
        """Keep a change that this process has just committed."""
        self.note_position(Position.of(update.state))
        if update.entries and update.state.seq == self.seq:
            last = self._latest
            if last and last.state.seq == update.entries[0].seq - 1 and _knows_names_of(update, last):
                self._earlier = [*self._earlier, *last.entries][-RECENT_EVENTS:]
            else:
                self._earlier = []
            self._latest, self._recent = update, None

    def note_read(self, position: Position | None, seq_before_read: int) -> None:
        """Learn what the database holds. `position` is None if the match is not there.

        Every event that was known before the read began had been committed, so the read must have found it.
        """
        found = position.seq if position else 0
        if found < min(seq_before_read, self.seq):
            self._rewind(found)
        if position:
            self.note_position(position)

    def wake(self) -> None:
        for sleeper in self._sleepers:
            _finish(sleeper)

    async def sleep(self, seconds: float) -> None:
        """Wait until `wake` is called, or the time is over."""
        loop = asyncio.get_running_loop()
        sleeper = loop.create_future()
        alarm = loop.call_later(seconds, _finish, sleeper)
        self._sleepers.add(sleeper)
        try:
            await sleeper
        finally:
            alarm.cancel()
            self._sleepers.discard(sleeper)

    def from_memory(self, after: int) -> MatchUpdate | None:
        """Return the events that follow `after`, if this process wrote them and still has them."""
        latest = self._latest
        if latest is None or latest.follows(after):
            return latest
        self._recent = self._recent or replace(latest, entries=[*self._earlier, *latest.entries])
        return self._recent if self._recent.follows(after) else None

    async def from_database(self, after: int) -> MatchUpdate:
        """Read the events that follow `after`. All listeners who are at the same event share one read."""
        if after not in self._reads:
            self._reads[after] = asyncio.create_task(self._read_and_compare(after))
            self._reads[after].add_done_callback(lambda read: self._forget_read(after, read))
        return await asyncio.shield(self._reads[after])

    async def _read_and_compare(self, after: int) -> MatchUpdate:
        seq_before_read = self.seq
        position, update = await in_thread(_read, self.match_id, after)
        self.note_read(position, seq_before_read)
        return update

    def _forget_read(self, after: int, read: "asyncio.Future[MatchUpdate]") -> None:
        if self._reads.get(after) is read:
            del self._reads[after]
        # asyncio would log a failure that nobody has asked for, as when every listener has left.
        if not read.cancelled():
            read.exception()

    def _rewind(self, seq: int) -> None:
        """Forget all that is in memory, and make every listener read the match again."""
        log.warning("The database has lost events of a match", extra={"fields": {"match": self.match_id}})
        self.seq, self.rewinds = seq, self.rewinds + 1
        self._position = self._latest = self._recent = None
        self._earlier, self._reads = [], {}
        self.wake()


def _knows_names_of(later: MatchUpdate, earlier: MatchUpdate) -> bool:
    """Say whether the later update has every name that the earlier one's events need."""
    return earlier.roster.names.keys() <= later.roster.names.keys()


def _read(match_id: str, after: int) -> tuple[Position, MatchUpdate]:
    current = store.load(match_id)
    move_cache.catch_up(current.state)
    return Position.of(current.state), store.events_after(current, after)


def _finish(sleeper: "asyncio.Future[None]") -> None:
    if not sleeper.done():
        sleeper.set_result(None)
