"""The fixed set of threads on which a web process does its blocking work. Each keeps one connection."""

import asyncio
import select
from collections.abc import Callable
from functools import cache, partial
from typing import Any, TypeVar, TypeVarTuple

from django.conf import settings
from django.db import connections

from games.infrastructure import db_connection
from games.infrastructure.pool import Pool

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


@cache
def _pool() -> Pool:
    return Pool(settings.THREADS, "django", db_connection.share_thread)


_spare = Pool(1, "spare")


def in_spare_thread(work: Callable[[*Ts], T], *arguments: *Ts) -> "asyncio.Future[T]":
    """For what must be done even when all the others are stuck in the database."""
    return _spare.run(partial(work, *arguments))


def in_thread(work: Callable[[*Ts], T], *arguments: *Ts) -> "asyncio.Future[T]":
    def run() -> T:
        drop_dead_connection()
        return work(*arguments)

    return _pool().run(run)


def drop_dead_connection() -> None:
    """Call before a piece of work, so that a restart of PostgreSQL fails none that comes after it."""
    database = connections["default"]
    if database.connection is None or database.in_atomic_block:
        return
    if database.queries_logged:
        database.queries_log.clear()
    if database.errors_occurred:
        database.close_if_unusable_or_obsolete()
    elif database.vendor == "postgresql" and _hung_up(database.connection):
        database.close()


def _hung_up(connection: Any) -> bool:
    """An idle connection has nothing to read unless the server has ended it. This costs no round trip."""
    if connection.closed:
        return True
    poller = select.poll()
    poller.register(connection, select.POLLIN)
    return bool(poller.poll(0))
