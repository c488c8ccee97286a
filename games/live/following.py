"""One client following one match: the chunks of its stream or of its long poll."""

import asyncio
from collections.abc import AsyncGenerator

import msgspec
from django.db import Error as DatabaseError

from games.errors import MatchNotFound
from games.live.hub import hub
from games.live.room import Room
from games.page import Page, may_watch

HEARTBEAT_SECONDS = 13
HEARTBEAT = b": still here\n\n"
RETRY = b"retry: 1000\n"
# uvloop's clock counts milliseconds, and a shorter sleep would spin.
_CLOCK_STEP = 0.001


def message(page: Page, viewer: str | None, after: int) -> bytes:
    """JSON escapes line breaks, so the data is always one line."""
    return b"id: %d\ndata: %b\n\n" % (page.state.seq, msgspec.json.encode(page.update_for(viewer, after)))


def is_last(page: Page) -> bool:
    return page.state.over and not page.more


async def stream(page: Page, viewer: str | None, after: int) -> AsyncGenerator[bytes]:
    """`page` is what followed `after` when the request came."""
    with hub.room(page.state.setup.id, page.state.seq + page.more) as room:
        yield RETRY + message(page, viewer, after)
        while not is_last(page) and not hub.closing:
            after = page.state.seq
            try:
                following = await _next_page(room, after, _next_heartbeat())
            except MatchNotFound:
                return
            if following is None:
                yield HEARTBEAT
                continue
            page = following
            if not _still_welcome(page, viewer):
                return
            yield message(page, viewer, after)


async def long_poll(page: Page, viewer: str | None, after: int, wait: float) -> AsyncGenerator[bytes]:
    """`page` is the state when the request came, with nothing after `after`."""
    with hub.room(page.state.setup.id, page.state.seq) as room:
        ends = asyncio.get_running_loop().time() + wait
        # More than one round only if `after` is ahead of the log.
        while page.state.seq <= after and not page.state.over:
            following = await _next_page(room, page.state.seq, ends)
            if following is None or not _still_welcome(following, viewer):
                break
            page = following
    yield msgspec.json.encode(page.update_for(viewer, after))


def _still_welcome(page: Page, viewer: str | None) -> bool:
    # The last to leave a waiting table has no seat any more, but still hears that the match has ended.
    never_began = page.state.over and page.state.game is None
    return (may_watch(page.state, viewer) or never_began) and viewer not in page.roster.barred


def _next_heartbeat() -> float:
    """On a whole second, so that idle streams wake the process together and not each by itself."""
    return int(asyncio.get_running_loop().time()) + HEARTBEAT_SECONDS


async def _next_page(room: Room, after: int, ends: float) -> Page | None:
    clock = asyncio.get_running_loop().time
    while not hub.closing and (left := ends - clock()) >= _CLOCK_STEP:
        if room.seq <= after:
            await room.sleep(left)
            continue
        try:
            page = await room.page_after(after)
        except DatabaseError:
            pass
        else:
            if page.entries:
                return page
        await room.sleep(min(left, 0.5))
    return None
