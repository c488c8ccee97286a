"""The settings that each new database connection gets, and what its errors tell us."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.db import Error as DatabaseError
from django.db import OperationalError
from django.db.backends.base.base import BaseDatabaseWrapper

# These are sent as SET statements, because PgBouncer refuses them as start-up options.
_TIMEOUTS = {"lock_timeout": "10s", "idle_in_transaction_session_timeout": "60s"}
_SHARED_THREAD_TIMEOUTS = {"lock_timeout": "50ms"}
_READ_ONLY, _LOCK_TIMEOUT = "25006", "55P03"
_DISK_FULL = ("53100", "SQLITE_FULL", "SQLITE_IOERR_WRITE")
# A full disk may still take a small write, so a refused one is remembered for this long.
FULL_FOR_SECONDS = 5

_full_until = 0.0


class _CurrentWork(threading.local):
    """What is known of the request or task that this thread is running."""

    shared_thread = False
    held_up = False
    """The request gave up waiting for a lock."""
    stored = False
    """The request has committed something, so it must not be run again."""
    repeated = False
    """The gateway is running the request again, after a lock timeout."""


work = _CurrentWork()


def share_thread() -> None:
    """Mark this thread as one that serves every table, so that it waits only briefly for any lock.

    Call it before the thread connects to the database.
    """
    work.shared_thread = True


def begin_work(repeated: bool) -> None:
    """Reset this thread's flags at the start of a request."""
    work.held_up, work.stored, work.repeated = False, False, repeated


def may_repeat() -> bool:
    """Return whether the request timed out on a lock and has committed nothing, so it can be run again."""
    return work.held_up and not work.stored


@contextmanager
def incidental_write() -> Iterator[None]:
    """Wrap a write that may fail, and that has no say in whether the request is run again."""
    flags = work.held_up, work.stored
    with suppress(DatabaseError):
        yield
    work.held_up, work.stored = flags


def is_lock_timeout(error: BaseException) -> bool:
    return _code(error) == _LOCK_TIMEOUT


def is_read_only(error: BaseException) -> bool:
    return _code(error) == _READ_ONLY or _code(error).startswith("SQLITE_READONLY")


def was_full() -> bool:
    """Return whether a write has failed on a full disk in the last few seconds."""
    return time.monotonic() < _full_until


def record_error(error: BaseException) -> None:
    """Remember a lock timeout for this request, or a full disk for the health check."""
    global _full_until
    if is_lock_timeout(error):
        work.held_up = True
    elif _code(error) in _DISK_FULL:
        _full_until = time.monotonic() + FULL_FOR_SECONDS


def on_connection(connection: BaseDatabaseWrapper, **_: Any) -> None:
    """Set a new PostgreSQL connection's timeouts and isolation level, and watch its queries for errors.

    A timeout in DATABASE_URL's `options` overrides ours, except for a shared thread's lock timeout.
    """
    if connection.vendor != "postgresql":
        return
    chosen = connection.settings_dict["OPTIONS"].get("options", "")
    wanted = {name: value for name, value in _TIMEOUTS.items() if name not in chosen}
    wanted |= _SHARED_THREAD_TIMEOUTS if work.shared_thread else {}
    # Code that takes a lock and then reads relies on seeing what the lock's last holder committed.
    wanted["default_transaction_isolation"] = "read committed"
    with connection.wrap_database_errors:
        connection.connection.execute("".join(f"SET {name} = '{value}';" for name, value in wanted.items()))
    if _handle_query_errors not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _handle_query_errors)


def _handle_query_errors(
    execute: Callable[..., Any], sql: str, values: Any, many: bool, context: dict[str, Any]
) -> Any:
    """Run a query and record its error. A read-only database is reported as an OperationalError."""
    try:
        return execute(sql, values, many, context)
    except DatabaseError as error:
        record_error(error)
        if not is_read_only(error):
            raise
        # After a failover this is the old primary. A new connection looks for the new one.
        context["connection"].close_at = 0
        raise OperationalError(*error.args) from error.__cause__


def _code(error: BaseException) -> str:
    cause = error.__cause__
    return getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", "")
