"""Ending the streams and long polls of a token that no longer works."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count

from django.db import Error as DatabaseError

from games.infrastructure.threads import in_thread
from games.live.hub import hub
from games.storage import credentials

# For what no wake-up announces: an expiry, a lost wake-up, or a command run beside an embedded server.
CHECK_SECONDS = 15

_waiters: dict[str, set[asyncio.Future[None]]] = {}
_suspects: set[str] = set()
_tasks: set[asyncio.Task[None]] = set()


def announce(devices: Iterable[str]) -> None:
    """Any thread may call this, after the commit."""
    hub.ring(f"device:{device}" for device in devices)


@contextmanager
def watching(device: str | None) -> Iterator[asyncio.Future[None]]:
    """Gives a future that is done once the device is revoked."""
    revoked = asyncio.get_running_loop().create_future()
    if device is None:
        yield revoked
        return
    _waiters.setdefault(device, set()).add(revoked)
    try:
        with hub.listening(f"device:{device}", lambda: _suspect(device)):
            yield revoked
    finally:
        _waiters[device].discard(revoked)
        if not _waiters[device]:
            del _waiters[device]


async def keep_checking() -> None:
    for second in count(1):
        await asyncio.sleep(1)
        if hub.in_doubt or second % CHECK_SECONDS == 0:
            await _check(set(_waiters))


def _suspect(device: str) -> None:
    """A wake-up is only a hint, so the database is asked: once for all that come together."""
    if not _suspects:
        task = asyncio.create_task(_check_suspects())
        _tasks.add(task)
        task.add_done_callback(_tasks.discard)
    _suspects.add(device)


async def _check_suspects() -> None:
    devices = set(_suspects)
    _suspects.clear()
    await _check(devices)


async def _check(devices: set[str]) -> None:
    if not devices:
        return
    with suppress(DatabaseError):
        for device in devices - await in_thread(credentials.still_valid, devices):
            for revoked in _waiters.get(device, ()):
                if not revoked.done():
                    revoked.set_result(None)
