"""A long poll on a topic other than a match, such as a player's inbox or an app's notices."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from typing import TypeVar

import msgspec
from django.db import Error as DatabaseError

from games import metrics
from games.infrastructure.threads import in_thread
from games.live.hub import CHECK_SECONDS, hub

T = TypeVar("T")


async def long_poll(
    topic: str, wait: float, known: T, read: Callable[[], T], is_new: Callable[[T], bool]
) -> AsyncGenerator[bytes]:
    """Yield what `read` returns, as soon as `is_new` accepts it or else when the wait is over.

    `known` is the view's own reading, which is the answer if the database cannot be read.
    """
    clock, woken = asyncio.get_running_loop().time, asyncio.Event()
    ends = clock() + wait
    with hub.listening(topic, woken.set), metrics.OPEN_STREAMS.track_inprogress():
        # The first read finds what changed between the view's own reading and the start of listening.
        while not hub.closing:
            woken.clear()
            with suppress(DatabaseError):
                known = await in_thread(read)
            if is_new(known) or (left := ends - clock()) < 0.01:
                break
            with suppress(TimeoutError):
                await asyncio.wait_for(woken.wait(), min(left, 1 if hub.may_miss_wakeups else CHECK_SECONDS))
    yield msgspec.json.encode(known)
