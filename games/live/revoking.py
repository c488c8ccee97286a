"""Ending the streams and long polls of a token that no longer works.

An app's key is watched in the same way as a device, under the name that `credentials.of_key` gives it.
"""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count

from django.db import Error as DatabaseError

from games.infrastructure.threads import in_thread
from games.live.hub import hub
from games.storage import credentials

# All tokens are also checked this often, because a wake-up can be lost. There is also none when a token
# expires, or when a management command revokes one on a server that has no Redis.
CHECK_SECONDS = 15

_waiters: dict[str, set[asyncio.Future[None]]] = {}
_to_check: set[str] = set()
_tasks: set[asyncio.Task[None]] = set()


def announce(devices: Iterable[str]) -> None:
    """Tell every process that these devices were revoked. Any thread may call this, after the commit."""
    hub.notify(f"device:{device}" for device in devices)


@contextmanager
def watching(device: str | None) -> Iterator[asyncio.Future[None]]:
    """Yield a future that is done once the device is revoked."""
    revoked = asyncio.get_running_loop().create_future()
    if device is None:
        yield revoked
        return
    _waiters.setdefault(device, set()).add(revoked)
    try:
        with hub.listening(f"device:{device}", lambda: _check_soon(device)):
            yield revoked
    finally:
        _waiters[device].discard(revoked)
        if not _waiters[device]:
            del _waiters[device]


async def keep_checking() -> None:
    for second in count(1):
        await asyncio.sleep(1)
        if hub.may_miss_wakeups or second % CHECK_SECONDS == 0:
            await _check(set(_waiters))


def _check_soon(device: str) -> None:
    """Schedule a check of the device in the database, because a wake-up is only a hint.

    Devices whose wake-ups arrive together share one query.
    """
    if not _to_check:
        task = asyncio.create_task(_check_gathered())
        _tasks.add(task)
        task.add_done_callback(_tasks.discard)
    _to_check.add(device)


async def _check_gathered() -> None:
    devices = set(_to_check)
    _to_check.clear()
    await _check(devices)


async def _check(devices: set[str]) -> None:
    if not devices:
        return
    with suppress(DatabaseError):
        for device in devices - await in_thread(credentials.still_valid, devices):
            for revoked in _waiters.get(device, ()):
                if not revoked.done():
                    revoked.set_result(None)
