"""Long polls on a tournament. All of a process's callers who wait for one tournament share each read."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Collection
from contextlib import suppress
from dataclasses import dataclass

import msgspec
from django.db import Error as DatabaseError

from games import metrics
from games.infrastructure.threads import in_thread
from games.live.hub import CHECK_SECONDS, hub
from games.storage.readers import Reader
from games.tournaments import answers, selectors, storage
from games.tournaments.shapes import TournamentView

log = logging.getLogger(__name__)

# Every change makes all callers ask again, so changes that come in quick succession are told as one.
LEAST_SECONDS_BETWEEN_READS = 0.2


@dataclass(frozen=True, eq=False)
class _Waiter:
    reader: Reader
    version: str
    answer: asyncio.Future[TournamentView]


class _Feed:
    """Reads one tournament whenever it may have changed, and answers the callers whose version is old."""

    def __init__(self, tournament_id: str) -> None:
        self.waiters: set[_Waiter] = set()
        self._id = tournament_id
        self._version: str | None = None
        self._woken = asyncio.Event()
        self._task = asyncio.create_task(self._run())

    def add(self, waiter: _Waiter) -> None:
        self.waiters.add(waiter)
        self._wake_if_outdated([waiter])

    def _wake_if_outdated(self, waiters: Collection[_Waiter]) -> None:
        """Read again if the tournament changed between a caller's own read and the start of their wait."""
        if any(waiter.version != self._version for waiter in waiters):
            self._woken.set()

    async def _run(self) -> None:
        try:
            with hub.listening(storage.topic(self._id), self._woken.set):
                while self.waiters and not hub.closing:
                    self._woken.clear()
                    with suppress(DatabaseError):
                        await self._read()
                    await asyncio.sleep(LEAST_SECONDS_BETWEEN_READS)
                    with suppress(TimeoutError):
                        await asyncio.wait_for(
                            self._woken.wait(), 1 if hub.may_miss_wakeups else CHECK_SECONDS
                        )
        except Exception:
            log.exception("Tournament %s cannot be read for those who wait", self._id)
        finally:
            del _feeds[self._id]
            for waiter in self.waiters:
                waiter.answer.cancel()

    async def _read(self) -> None:
        asked = set(self.waiters)
        self._version, views = await in_thread(_views_for_outdated, self._id, asked)
        for waiter, view in views.items():
            if not waiter.answer.done():
                waiter.answer.set_result(view)
        self._wake_if_outdated(self.waiters - asked)


_feeds: dict[str, _Feed] = {}


def _views_for_outdated(
    tournament_id: str, waiters: Collection[_Waiter]
) -> tuple[str | None, dict[_Waiter, TournamentView]]:
    """Return the tournament's version, and an answer for each waiter who has another."""
    tournament = selectors.find(tournament_id)
    if tournament is None:
        return None, {}
    version = str(tournament.version)
    outdated = [waiter for waiter in waiters if waiter.version != version]
    views = answers.tournament_views([tournament], {waiter.reader for waiter in outdated})
    return version, {waiter: views[tournament, waiter.reader] for waiter in outdated}


async def long_poll(known: TournamentView, reader: Reader, wait: float) -> AsyncGenerator[bytes]:
    """Yield the tournament as soon as it changes, or `known` when the wait is over."""
    tournament_id = known["id"]
    waiter = _Waiter(reader, known["version"], asyncio.get_running_loop().create_future())
    if tournament_id not in _feeds:
        _feeds[tournament_id] = _Feed(tournament_id)
    feed = _feeds[tournament_id]
    feed.add(waiter)
    try:
        with metrics.OPEN_STREAMS.track_inprogress():
            await asyncio.wait([waiter.answer], timeout=wait)
    finally:
        feed.waiters.discard(waiter)
    has_changed = waiter.answer.done() and not waiter.answer.cancelled()
    yield msgspec.json.encode(waiter.answer.result() if has_changed else known)
