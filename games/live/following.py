"""One client following one match: the chunks of its stream or of its long poll."""

import asyncio
from collections.abc import AsyncGenerator
from dataclasses import replace

from django.db import Error as DatabaseError

from games.errors import MatchDamaged, MatchNotFound
from games.live import presence
from games.live.hub import hub
from games.live.room import RECENT_EVENTS, Room
from games.storage.excerpt import Excerpt, may_watch

HEARTBEAT_SECONDS = 13
HEARTBEAT = b": still here\n\n"
RETRY = b"retry: 1000\n"
# uvloop's clock counts milliseconds, and a shorter sleep would spin.
_CLOCK_STEP = 0.001


def message(excerpt: Excerpt, viewer: str | None, after: int) -> bytes:
    """JSON escapes line breaks, so the data is always one line."""
    return b"id: %d\ndata: %b\n\n" % (
        excerpt.state.seq,
        excerpt.encoded_update(viewer, after),
    )


def is_last(excerpt: Excerpt) -> bool:
    return excerpt.state.over and not excerpt.more


async def stream(excerpt: Excerpt, viewer: str | None, after: int) -> AsyncGenerator[bytes]:
    """`excerpt` is what followed `after` when the request came."""
    with (
        hub.room(excerpt.state.setup.id, excerpt.state.seq + excerpt.more) as room,
        presence.following(excerpt.state.setup.id, viewer),
    ):
        yield RETRY + message(excerpt, viewer, after)
        while not is_last(excerpt) and not hub.closing:
            # A page of catching up is not kept for as long as the stream waits.
            after, following = excerpt.state.seq, None
            if len(excerpt.entries) > 2 * RECENT_EVENTS:
                excerpt = replace(excerpt, entries=())
            try:
                following = await _next_excerpt(room, after, _next_heartbeat())
            except (MatchNotFound, MatchDamaged):
                return
            if following is None:
                yield HEARTBEAT
                continue
            excerpt = following
            if not _still_welcome(excerpt, viewer):
                return
            yield message(excerpt, viewer, after)


async def long_poll(excerpt: Excerpt, viewer: str | None, after: int, wait: float) -> AsyncGenerator[bytes]:
    """`excerpt` is the state when the request came, with nothing after `after`."""
    with (
        hub.room(excerpt.state.setup.id, excerpt.state.seq) as room,
        presence.following(excerpt.state.setup.id, viewer),
    ):
        ends = asyncio.get_running_loop().time() + wait
        # More than one round only if `after` is ahead of the log.
        while excerpt.state.seq <= after and not excerpt.state.over:
            try:
                following = await _next_excerpt(room, excerpt.state.seq, ends)
            except (MatchNotFound, MatchDamaged):
                # The next request is told why.
                break
            if following is None or not _still_welcome(following, viewer):
                break
            excerpt = following
    yield excerpt.encoded_update(viewer, after)


def _still_welcome(excerpt: Excerpt, viewer: str | None) -> bool:
    # The last to leave a waiting table has no seat any more, but still hears that the match has ended.
    never_began = excerpt.state.over and excerpt.state.game is None
    return (may_watch(excerpt.state, viewer) or never_began) and viewer not in excerpt.roster.barred


def _next_heartbeat() -> float:
    """On a whole second, so that idle streams wake the process together and not each by itself."""
    return int(asyncio.get_running_loop().time()) + HEARTBEAT_SECONDS


async def _next_excerpt(room: Room, after: int, ends: float) -> Excerpt | None:
    clock = asyncio.get_running_loop().time
    while not hub.closing and (left := ends - clock()) >= _CLOCK_STEP:
        if room.seq <= after:
            await room.sleep(left)
            continue
        try:
            excerpt = await room.excerpt_after(after)
        except DatabaseError:
            pass
        else:
            if excerpt.entries:
                return excerpt
        await room.sleep(min(left, 0.5))
    return None
