"""The fixed set of threads on which a web process does its blocking work. Each keeps one connection."""

import asyncio
import select
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any, TypeVar, TypeVarTuple

from django.conf import settings
from django.db import connections

from games.infrastructure import db_connection

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


@cache
def _executor() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(settings.THREADS, "django", initializer=db_connection.share_thread)


_spare_executor = ThreadPoolExecutor(1, "spare")


def in_spare_thread(work: Callable[[*Ts], T], *arguments: *Ts) -> "asyncio.Future[T]":
    """Run work that must be done even when all the other threads are stuck in the database."""
    return asyncio.get_running_loop().run_in_executor(_spare_executor, work, *arguments)


def in_thread(work: Callable[[*Ts], T], *arguments: *Ts) -> "asyncio.Future[T]":
    """Run blocking work on one of the shared threads, whose database connection is checked first."""

    def run() -> T:
        drop_dead_connection()
        return work(*arguments)

    return asyncio.get_running_loop().run_in_executor(_executor(), run)


def drop_dead_connection() -> None:
    """Close this thread's connection if it is broken, so that the next piece of work opens a new one."""
    database = connections["default"]
    if database.connection is None or database.in_atomic_block:
        return
    if database.queries_logged:
        database.queries_log.clear()
    if database.errors_occurred:
        database.close_if_unusable_or_obsolete()
    elif database.vendor == "postgresql" and _closed_by_server(database.connection):
        database.close()


def _closed_by_server(connection: Any) -> bool:
    """Return whether PostgreSQL has closed this idle connection, without a round trip.

    An idle connection's socket becomes readable only when the server ends the connection.
    """
    if connection.closed:
        return True
    poller = select.poll()
    poller.register(connection, select.POLLIN)
    return bool(poller.poll(0))
