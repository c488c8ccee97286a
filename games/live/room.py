"""The listeners of one match in one process."""

import asyncio
from dataclasses import replace

from games.engine.events import Entry
from games.infrastructure.threads import in_thread
from games.storage import move_cache, store
from games.storage.match_update import MatchUpdate

# Kept so that a listener a few events behind needs no query.
RECENT_EVENTS = 16


class Room:
    def __init__(self, match_id: str, seq: int) -> None:
        self.match_id = match_id
        self.seq = seq
        """The last event known to exist."""
        self.listeners = 0
        self._latest: MatchUpdate | None = None
        """As its writer has it, so that the views made for the writer's answer serve the listeners too."""
        self._earlier: list[Entry] = []
        self._recent: MatchUpdate | None = None
        """Both together, once someone has needed that."""
        self._sleepers: set[asyncio.Future[None]] = set()
        self._reads: dict[int, asyncio.Future[MatchUpdate]] = {}

    def learn(self, seq: int, update: MatchUpdate | None = None) -> None:
        if update and update.entries and seq >= self.seq:
            last = self._latest
            if last and last.state.seq == update.entries[0].seq - 1 and _same_people(last, update):
                self._earlier = [*self._earlier, *last.entries][-RECENT_EVENTS:]
            else:
                self._earlier = []
            self._latest, self._recent = update, None
        if seq > self.seq:
            self.seq = seq
            self.wake()

    def wake(self) -> None:
        for sleeper in self._sleepers:
            _finish(sleeper)

    async def sleep(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        sleeper = loop.create_future()
        alarm = loop.call_later(seconds, _finish, sleeper)
        self._sleepers.add(sleeper)
        try:
            await sleeper
        finally:
            alarm.cancel()
            self._sleepers.discard(sleeper)

    async def update_after(self, after: int) -> MatchUpdate:
        """From memory if the events were written here, else by one read that all listeners share."""
        if latest := self._latest:
            if latest.follows(after):
                return latest
            self._recent = self._recent or replace(latest, entries=[*self._earlier, *latest.entries])
            if self._recent.follows(after):
                return self._recent
        if after not in self._reads:
            self._reads[after] = in_thread(_read, self.match_id, after)
            self._reads[after].add_done_callback(lambda read: self._forget(after, read))
        return await asyncio.shield(self._reads[after])

    def _forget(self, after: int, read: "asyncio.Future[MatchUpdate]") -> None:
        del self._reads[after]
        # Marks a failure as seen, in case every listener has left.
        read.cancelled() or read.exception()


def _same_people(earlier: MatchUpdate, later: MatchUpdate) -> bool:
    """Whether the later update knows every name that the earlier one's events need."""
    return earlier.roster.names.keys() <= later.roster.names.keys()


def _read(match_id: str, after: int) -> MatchUpdate:
    current = store.load(match_id)
    move_cache.catch_up(current.state)
    return store.events_after(current, after)


def _finish(sleeper: "asyncio.Future[None]") -> None:
    if not sleeper.done():
        sleeper.set_result(None)
