"""Plain SQL and transactions, the same on SQLite and PostgreSQL."""

import json
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from datetime import datetime
from typing import Any

from django.db import OperationalError, connections, transaction

from games.infrastructure import db_connection

MOST_KEPT_CURSORS = 32

# SQLite waits for its write lock by sleeping and retrying. With this lock, the writers of one process queue
# instead.
_sqlite_writer = threading.RLock()


def on_postgresql() -> bool:
    return connections["default"].vendor == "postgresql"


@contextmanager
def atomic() -> Iterator[None]:
    """Run a transaction. Use this instead of Django's `transaction.atomic`.

    It also queues this process's writers on SQLite, and records whether the request timed out on a lock or
    committed anything. The gateway needs both to decide whether to run the request again.
    """
    database = connections["default"]
    try:
        with nullcontext() if on_postgresql() else _sqlite_writer, transaction.atomic():
            yield
            commits = not database.needs_rollback
    except OperationalError as error:
        db_connection.record_error(error)
        raise
    db_connection.work.stored |= commits and not database.in_atomic_block


def select(statement: str, values: Sequence[Any]) -> list[Any]:
    rows: list[Any] = _execute(statement, values).fetchall()
    return rows


def change(statement: str, values: Sequence[Any]) -> int:
    """Run a statement, and return the number of rows that it changed."""
    cursor = _execute(statement, values)
    count: int = cursor.cursor.rowcount
    db_connection.work.stored |= count > 0 and not cursor.db.in_atomic_block
    return count


def _execute(statement: str, values: Sequence[Any]) -> Any:
    database = connections["default"]
    if database.vendor == "postgresql":
        cursor, statement = _kept_cursor(database, statement)
    else:
        adapt = database.ops.adapt_datetimefield_value
        cursor, values = database.cursor(), [adapt(v) if isinstance(v, datetime) else v for v in values]
    cursor.execute(statement, values)
    return cursor


def _kept_cursor(database: Any, statement: str) -> tuple[Any, str]:
    """Return a cursor that is kept for this statement, and the string object that it last ran.

    psycopg reuses a cursor's preparation only if it is given the very same string object again.
    """
    if database.queries_logged:
        return database.cursor(), statement
    kept: dict[str, tuple[Any, str]] = vars(database).setdefault("kept_cursors", {})
    if statement not in kept or kept[statement][0].cursor.connection is not database.connection:
        if len(kept) >= MOST_KEPT_CURSORS:
            del kept[next(iter(kept))]
        kept[statement] = database.cursor(), statement
    return kept[statement]


def among(column: str, identifiers: Iterable[str]) -> tuple[str, str]:
    """Return SQL for "the column is one of these ids", and its parameter. One parameter holds all the ids."""
    keys = [*map(key, identifiers)]
    if on_postgresql():
        return f"{column} = ANY(string_to_array(%s, ',')::uuid[])", ",".join(keys)
    return f"{column} IN (SELECT value FROM json_each(%s))", json.dumps(keys)


def key(identifier: str) -> str:
    """Return a UUID in the form that SQLite stores, which PostgreSQL reads too."""
    return identifier.replace("-", "")


def identifier(stored: object) -> str:
    """Return a UUID from either database in its usual form, with dashes."""
    text = str(stored)
    return text if "-" in text else f"{text[:8]}-{text[8:12]}-{text[12:16]}-{text[16:20]}-{text[20:]}"
