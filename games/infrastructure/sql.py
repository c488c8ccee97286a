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

# SQLite's own waiting sleeps and retries; this queues the writers of one process instead.
_sqlite_writer = threading.RLock()


def on_postgresql() -> bool:
    return connections["default"].vendor == "postgresql"


@contextmanager
def atomic() -> Iterator[None]:
    database = connections["default"]
    try:
        with nullcontext() if on_postgresql() else _sqlite_writer, transaction.atomic():
            yield
            commits = not database.needs_rollback
    except OperationalError as error:
        db_connection.note(error)
        raise
    db_connection.work.stored |= commits and not database.in_atomic_block


def select(statement: str, values: Sequence[Any]) -> list[Any]:
    rows: list[Any] = _executed(statement, values).fetchall()
    return rows


def change(statement: str, values: Sequence[Any]) -> int:
    """The number of rows changed."""
    cursor = _executed(statement, values)
    count: int = cursor.cursor.rowcount
    db_connection.work.stored |= count > 0 and not cursor.db.in_atomic_block
    return count


def _executed(statement: str, values: Sequence[Any]) -> Any:
    database = connections["default"]
    if database.vendor == "postgresql":
        cursor, statement = _kept_cursor(database, statement)
    else:
        adapt = database.ops.adapt_datetimefield_value
        cursor, values = database.cursor(), [adapt(v) if isinstance(v, datetime) else v for v in values]
    cursor.execute(statement, values)
    return cursor


def _kept_cursor(database: Any, statement: str) -> tuple[Any, str]:
    """psycopg sets a cursor up afresh unless it is given the very same string as last time, so both are
    kept."""
    if database.queries_logged:
        return database.cursor(), statement
    kept: dict[str, tuple[Any, str]] = vars(database).setdefault("kept_cursors", {})
    if statement not in kept or kept[statement][0].cursor.connection is not database.connection:
        if len(kept) >= MOST_KEPT_CURSORS:
            del kept[next(iter(kept))]
        kept[statement] = database.cursor(), statement
    return kept[statement]


def among(column: str, identifiers: Iterable[str]) -> tuple[str, str]:
    """A condition and its one value, since there can be thousands of ids."""
    keys = [*map(key, identifiers)]
    if on_postgresql():
        return f"{column} = ANY(string_to_array(%s, ',')::uuid[])", ",".join(keys)
    return f"{column} IN (SELECT value FROM json_each(%s))", json.dumps(keys)


def key(identifier: str) -> str:
    """A UUID as SQLite stores it, which PostgreSQL reads too."""
    return identifier.replace("-", "")


def identifier(stored: object) -> str:
    """A UUID from either database, in its usual form."""
    text = str(stored)
    return text if "-" in text else f"{text[:8]}-{text[8:12]}-{text[12:16]}-{text[16:20]}-{text[20:]}"
