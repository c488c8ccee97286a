"""The topics that Redis knows this process to listen to. All of it runs on the event loop."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress

from games.live import wakeups

RENEW_SECONDS = wakeups.LISTEN_SECONDS // 3


class Interests:
    """A topic stays until the next renewal, so a client that polls again and again costs Redis nothing."""

    def __init__(self, current: Callable[[], set[str]], on_known: Callable[[Collection[str]], None]) -> None:
        """`on_known` gets the topics whose news until now may have passed this process by."""
        self._current, self._on_known = current, on_known
        self._loop = asyncio.get_running_loop()
        self._known: set[str] = set()
        self._new: set[str] = set()
        self._lost = False

    def add(self, topic: str) -> None:
        if topic not in self._known:
            self._known.add(topic)
            if not self._new:
                self._loop.call_soon(self._tell_the_new)
            self._new.add(topic)

    def tell_again(self) -> None:
        """After Redis may have forgotten."""
        self._lost = False
        self._renew(missed_news=True)

    async def keep_renewing(self) -> None:
        while True:
            for _ in range(RENEW_SECONDS):
                await asyncio.sleep(1)
                if self._lost:
                    self.tell_again()
            self._renew(missed_news=False)

    def _renew(self, *, missed_news: bool) -> None:
        current = self._current()
        dropped, self._known = self._known - current, set(current)
        self._tell(current, dropped, missed_news)

    def _tell_the_new(self) -> None:
        new, self._new = self._new, set()
        self._tell(new, (), missed_news=True)

    def _tell(self, topics: set[str], dropped: Collection[str], missed_news: bool) -> None:
        def settle(taken: bool) -> None:
            self._lost |= not taken
            if taken and missed_news:
                self._on_known(topics)

        def from_any_thread(taken: bool) -> None:
            with suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(settle, taken)

        if topics or dropped:
            wakeups.listen(topics, dropped, from_any_thread)
