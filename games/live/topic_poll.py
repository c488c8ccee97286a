"""Waiting for news of a topic other than a match: a player's inbox, an app's notices, a revoked device."""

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
    topic: str, wait: float, known: T, look: Callable[[], T], is_news: Callable[[T], bool]
) -> AsyncGenerator[bytes]:
    """Answers with what `look` gives once that is news, or else when the wait is over."""
    clock, rung = asyncio.get_running_loop().time, asyncio.Event()
    ends = clock() + wait
    with hub.listening(topic, rung.set), metrics.OPEN_STREAMS.track_inprogress():
        # The first look is for what came between the caller's own and now.
        while not hub.closing:
            rung.clear()
            with suppress(DatabaseError):
                known = await in_thread(look)
            if is_news(known) or (left := ends - clock()) < 0.01:
                break
            with suppress(TimeoutError):
                await asyncio.wait_for(rung.wait(), min(left, 1 if hub.in_doubt else CHECK_SECONDS))
    yield msgspec.json.encode(known)
