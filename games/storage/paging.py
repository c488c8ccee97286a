"""Paging through lists, newest first.

A page begins where the last one ended, so no query counts or skips rows.
"""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypeVar
from uuid import UUID

from django.db.models import QuerySet

Rows = TypeVar("Rows", bound=QuerySet[Any])


@dataclass(frozen=True)
class Cursor:
    """The last row of the page before."""

    created_at: datetime
    id: UUID


def newest_first(
    rows: Rows,
    cursor: Cursor | None,
    time: str = "created_at",
    key: str = "id",
    until: datetime | None = None,
) -> Rows:
    """Order rows by the fields `time` and `key`, and keep those past `cursor` and no later than `until`."""
    # We merge the upper bounds into one. Given two, SQLite may start reading the index at the wrong one.
    ends = [until] if until else []
    if cursor:
        ends.append(cursor.created_at)
        rows = rows.exclude(**{time: cursor.created_at, f"{key}__gte": cursor.id})
    if ends:
        rows = rows.filter(**{f"{time}__lte": min(ends)})
    return rows.order_by(f"-{time}", f"-{key}")
