"""One client following one match: the chunks of its stream or of its long poll."""

import asyncio
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from django.db import Error as DatabaseError

from games.errors import MatchDamaged, MatchNotFound
from games.live import presence
from games.live.hub import hub
from games.live.match_feed import RECENT_EVENTS, MatchFeed
from games.narration.narrator import Narrator
from games.storage.match_update import MatchUpdate
from games.storage.readers import Reader
from games.storage.store import Position

HEARTBEAT_SECONDS = 13
HEARTBEAT = b": still here\n\n"
RETRY = b"retry: 1000\n"
# A client whose `after` is beyond the log's end may have seen events that the database has since lost. Its
# poll waits at most this many seconds, and is then answered with the match as it is stored.
LONGEST_WAIT_AHEAD = 5
RETRY_READ_SECONDS = 0.5
# uvloop's clock counts milliseconds, and a shorter sleep would spin.
_CLOCK_STEP = 0.001


@dataclass(frozen=True, slots=True)
class Follower:
    """Who follows a match, and what they asked for."""

    reader: Reader
    narrator: Narrator | None = None
    past_end: bool = False

    def encode(self, update: MatchUpdate, after: int) -> bytes:
        return update.encoded_update(self.reader.viewer, after, self.narrator, self.reader.viewing_app)

    def is_done(self, update: MatchUpdate) -> bool:
        """Say whether there is nothing more to wait for after this update."""
        return update.state.over and not update.more and not self.past_end


def message(update: MatchUpdate, follower: Follower, after: int) -> bytes:
    """Encode a server-sent event. JSON escapes line breaks, so the data is always one line."""
    return b"id: %d\ndata: %b\n\n" % (update.state.seq, follower.encode(update, after))


async def stream(update: MatchUpdate, follower: Follower, after: int) -> AsyncGenerator[bytes]:
    """Yield a stream's messages. The first is `update`, which the view read for the events after `after`."""
    with _listening(update, follower.reader.viewer) as listener:
        yield RETRY + message(update, follower, after)
        while not follower.is_done(update) and not hub.closing:
            # A large page of events must not stay in memory for as long as the stream waits.
            after, following = update.state.seq, None
            if len(update.entries) > 2 * RECENT_EVENTS:
                update = replace(update, entries=())
            try:
                following = await listener.next_update(_next_heartbeat())
            except (MatchNotFound, MatchDamaged):
                return
            if following is None:
                yield HEARTBEAT
                continue
            if not _may_still_watch(follower.reader, update, following):
                return
            update = following
            yield message(update, follower, after)


async def long_poll(
    update: MatchUpdate, follower: Follower, after: int, wait: float
) -> AsyncGenerator[bytes]:
    """Wait up to `wait` seconds for events after `after`, and yield the long poll's answer.

    `update` is the match as the view read it, when it had no such events yet.
    """
    if after > update.state.seq:
        wait = min(wait, LONGEST_WAIT_AHEAD)
    with _listening(update, follower.reader.viewer) as listener:
        ends = asyncio.get_running_loop().time() + wait
        # The loop runs more than once only if `after` is beyond the log's end.
        while update.state.seq <= after and not follower.is_done(update):
            try:
                following = await listener.next_update(ends)
            except (MatchNotFound, MatchDamaged):
                # The client's next request is told why.
                break
            if following is None or not _may_still_watch(follower.reader, update, following):
                break
            update = following
            if not update.entries:
                # The database has lost events, and the client needs the stored state at once.
                break
    yield follower.encode(update, after)


class _Listener:
    """One client's place in a match's feed."""

    def __init__(self, feed: MatchFeed, first: MatchUpdate) -> None:
        self._feed, self._position = feed, Position.of(first.state)
        if first.more:
            feed.note_seq(first.state.seq + 1)
        else:
            feed.note_position(self._position)
        self._rewinds_seen = feed.rewinds
        # The request has just read the database. Events that the feed knew of by now, and that the read did
        # not show, may have been lost. So they are taken from the database, and only later ones from memory.
        self._trusts_memory_after = feed.seq

    async def next_update(self, ends: float) -> MatchUpdate | None:
        """Wait for the next events, or return None at the event loop's time `ends`.

        If the database has lost events that this client has seen, return the stored state with no events.
        """
        feed, clock = self._feed, asyncio.get_running_loop().time
        while not hub.closing and (left := ends - clock()) >= _CLOCK_STEP:
            after, rewinds = self._position.seq, feed.rewinds
            rewound = rewinds != self._rewinds_seen
            if feed.seq <= after and not rewound:
                await feed.sleep(left)
                continue
            update = None if rewound or after < self._trusts_memory_after else feed.from_memory(after)
            try:
                update = update or await feed.from_database(after)
            except DatabaseError:
                await feed.sleep(min(left, RETRY_READ_SECONDS))
                continue
            if rewound:
                self._rewinds_seen, self._trusts_memory_after = rewinds, 0
            if (position := Position.of(update.state)) != self._position:
                self._position = position
                return update
            if feed.seq > after:
                # The shared read began before the newest event was committed.
                await feed.sleep(min(left, RETRY_READ_SECONDS))
        return None


@contextmanager
def _listening(first: MatchUpdate, viewer: str | None) -> Iterator[_Listener]:
    match_id = first.state.setup.id
    with hub.feed(match_id) as feed, presence.following(match_id, viewer):
        listener = _Listener(feed, first)
        # This generator lives as long as the stream, and must not keep the first page of events.
        del first
        yield listener


def _may_still_watch(reader: Reader, before: MatchUpdate, update: MatchUpdate) -> bool:
    """Say whether the reader may go on watching. They may not once they are banned or lose their seat."""
    # The last to leave a waiting table has no seat any more, but still hears that the match has ended.
    never_began = update.state.over and update.state.game is None
    has_lost_place = not update.admits(reader) and before.admits(reader)
    return (never_began or not has_lost_place) and reader.player not in update.roster.barred


def _next_heartbeat() -> float:
    """Return the event loop's time for the next heartbeat.

    It is rounded to a whole second, so that many idle streams wake the process only once.
    """
    return int(asyncio.get_running_loop().time()) + HEARTBEAT_SECONDS
