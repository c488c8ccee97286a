"""Telling Redis which topics this process listens to, so that others send it their wake-ups.

All of it runs on the event loop.
"""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress

from games.live import wakeups

RENEW_SECONDS = wakeups.REGISTRATION_SECONDS // 3


class TopicRegistration:
    """A topic stays registered until the next renewal, so a client's repeated polls cost Redis nothing."""

    def __init__(
        self, current_topics: Callable[[], set[str]], catch_up: Callable[[Collection[str]], None]
    ) -> None:
        """`catch_up` is called with topics that have just been registered, and may have missed a wake-up."""
        self._current_topics, self._catch_up = current_topics, catch_up
        self._loop = asyncio.get_running_loop()
        self._registered: set[str] = set()
        self._unsent: set[str] = set()
        self._has_failed = False

    def add(self, topic: str) -> None:
        if topic not in self._registered:
            self._registered.add(topic)
            if not self._unsent:
                self._loop.call_soon(self._send_new_topics)
            self._unsent.add(topic)

    def register_again(self) -> None:
        """Register every current topic. Call this when Redis may have lost its data."""
        self._has_failed = False
        self._renew(catch_up=True)

    async def keep_renewing(self) -> None:
        while True:
            for _ in range(RENEW_SECONDS):
                await asyncio.sleep(1)
                if self._has_failed:
                    self.register_again()
            self._renew(catch_up=False)

    def _renew(self, *, catch_up: bool) -> None:
        current = self._current_topics()
        dropped, self._registered = self._registered - current, set(current)
        self._send(current, dropped, catch_up)

    def _send_new_topics(self) -> None:
        new, self._unsent = self._unsent, set()
        self._send(new, (), catch_up=True)

    def _send(self, topics: set[str], dropped: Collection[str], catch_up: bool) -> None:
        def on_result(succeeded: bool) -> None:
            self._has_failed |= not succeeded
            if succeeded and catch_up:
                self._catch_up(topics)

        def from_any_thread(succeeded: bool) -> None:
            with suppress(RuntimeError):  # The event loop has closed.
                self._loop.call_soon_threadsafe(on_result, succeeded)

        if topics or dropped:
            wakeups.register(topics, dropped, from_any_thread)
