"""Every lock that a transaction takes, and the order in which it must take them.

Two transactions that take locks in the same order cannot deadlock. A feature that needs a new lock adds it
here, at its place in the order. On SQLite none of this is needed, because only one transaction writes at a
time.
"""

import zlib
from enum import IntEnum, auto

from django.db import connection

from games.infrastructure import sql


class Lock(IntEnum):
    """The kinds of lock. A transaction that holds one may only go on to take later ones."""

    APP_REQUEST = auto()
    """An advisory lock on one of an app's external ids or idempotency keys."""
    PLAYER = auto()
    """A player's row. Several are locked in order of id."""
    TOURNAMENT = auto()
    """A tournament's row, which also guards its entries and pairings. Several are locked in order of id."""
    QUICK_MATCH_QUEUE = auto()
    """An advisory lock on the quick matches of one table size."""
    MATCH = auto()
    """A match's row, which is locked before its events or its archive. Several are locked in order of id."""
    RATINGS = auto()
    """One advisory lock on all ratings."""


# PostgreSQL knows an advisory lock by a number. These must not change, because processes of two releases run
# side by side during an upgrade. The quick-match queues use the table sizes, 2 to 6.
_RATINGS = 1800
_MIGRATIONS = 7777
_FIRST_APP_REQUEST = 2**32


def lock_app_request(app_id: object, name: str) -> None:
    _lock_until_commit(_FIRST_APP_REQUEST + zlib.crc32(f"{app_id}{name}".encode(errors="replace")))


def lock_quick_match_queue(table_size: int) -> None:
    _lock_until_commit(table_size)


def lock_ratings() -> None:
    _lock_until_commit(_RATINGS)


def lock_migrations() -> None:
    """Wait until no other process is migrating. The lock is held until the connection closes.

    It has no place in the order, because it is taken before any transaction begins.
    """
    if sql.on_postgresql():
        with connection.cursor() as cursor:
            cursor.execute("SET lock_timeout = 0")
            cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATIONS])


def _lock_until_commit(number: int) -> None:
    if sql.on_postgresql():
        sql.select("SELECT pg_advisory_xact_lock(%s)", [number])
