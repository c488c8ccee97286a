"""One client following one match: the chunks of its stream or of its long poll."""

import asyncio
from collections.abc import AsyncGenerator
from dataclasses import replace

from django.db import Error as DatabaseError

from games.errors import MatchDamaged, MatchNotFound
from games.live import presence
from games.live.hub import hub
from games.live.room import RECENT_EVENTS, Room
from games.narration.narrator import Narrator
from games.storage.match_update import MatchUpdate, may_watch

HEARTBEAT_SECONDS = 13
HEARTBEAT = b": still here\n\n"
RETRY = b"retry: 1000\n"
# uvloop's clock counts milliseconds, and a shorter sleep would spin.
_CLOCK_STEP = 0.001


def message(update: MatchUpdate, viewer: str | None, after: int, narrator: Narrator | None = None) -> bytes:
    """JSON escapes line breaks, so the data is always one line."""
    return b"id: %d\ndata: %b\n\n" % (
        update.state.seq,
        update.encoded_update(viewer, after, narrator),
    )


def is_last(update: MatchUpdate) -> bool:
    return update.state.over and not update.more


async def stream(
    update: MatchUpdate, viewer: str | None, after: int, narrator: Narrator | None = None
) -> AsyncGenerator[bytes]:
    """`update` is what followed `after` when the request came."""
    with (
        hub.room(update.state.setup.id, update.state.seq + update.more) as room,
        presence.following(update.state.setup.id, viewer),
    ):
        yield RETRY + message(update, viewer, after, narrator)
        while not is_last(update) and not hub.closing:
            # A page of catching up is not kept for as long as the stream waits.
            after, following = update.state.seq, None
            if len(update.entries) > 2 * RECENT_EVENTS:
                update = replace(update, entries=())
            try:
                following = await _next_update(room, after, _next_heartbeat())
            except (MatchNotFound, MatchDamaged):
                return
            if following is None:
                yield HEARTBEAT
                continue
            update = following
            if not _still_welcome(update, viewer):
                return
            yield message(update, viewer, after, narrator)


async def long_poll(
    update: MatchUpdate, viewer: str | None, after: int, wait: float, narrator: Narrator | None = None
) -> AsyncGenerator[bytes]:
    """`update` is the state when the request came, with nothing after `after`."""
    with (
        hub.room(update.state.setup.id, update.state.seq) as room,
        presence.following(update.state.setup.id, viewer),
    ):
        ends = asyncio.get_running_loop().time() + wait
        # More than one round only if `after` is ahead of the log.
        while update.state.seq <= after and not update.state.over:
            try:
                following = await _next_update(room, update.state.seq, ends)
            except (MatchNotFound, MatchDamaged):
                # The next request is told why.
                break
            if following is None or not _still_welcome(following, viewer):
                break
            update = following
    yield update.encoded_update(viewer, after, narrator)


def _still_welcome(update: MatchUpdate, viewer: str | None) -> bool:
    # The last to leave a waiting table has no seat any more, but still hears that the match has ended.
    never_began = update.state.over and update.state.game is None
    return (may_watch(update.state, viewer) or never_began) and viewer not in update.roster.barred


def _next_heartbeat() -> float:
    """On a whole second, so that idle streams wake the process together and not each by itself."""
    return int(asyncio.get_running_loop().time()) + HEARTBEAT_SECONDS


async def _next_update(room: Room, after: int, ends: float) -> MatchUpdate | None:
    clock = asyncio.get_running_loop().time
    while not hub.closing and (left := ends - clock()) >= _CLOCK_STEP:
        if room.seq <= after:
            await room.sleep(left)
            continue
        try:
            update = await room.update_after(after)
        except DatabaseError:
            pass
        else:
            if update.entries:
                return update
        await room.sleep(min(left, 0.5))
    return None
