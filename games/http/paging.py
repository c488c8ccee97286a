"""Lists that are paged by cursor, newest first."""

import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Any, TypeVar
from urllib.parse import urlencode
from uuid import UUID

from games.http.input.fields import Number, String
from games.http.input.forms import Form, refuse
from games.http.views import Resource
from games.language import Text
from games.storage.paging import Cursor

T = TypeVar("T")

BAD_CURSOR = Text("Follow a list's `next` as it is given.")

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)
_CURSOR = re.compile(r"([0-9]{1,17})-([0-9a-f]{32})")


class CursorField(String):
    def to_internal_value(self, data: Any) -> Any:
        parts = _CURSOR.fullmatch(data)
        if parts is None:
            refuse(BAD_CURSOR)
        return Cursor(_EPOCH + int(parts[1]) * _MICROSECOND, UUID(parts[2]))


class PageQuery(Form):
    limit = Number(1, 100, default=20, help_text="The maximum number of results on a page.")
    cursor = CursorField(
        required=False, help_text="The position of the page. Take it from the `next` URL of the page before."
    )


def cursor_text(created_at: datetime, key: object) -> str:
    return f"{(created_at - _EPOCH) // _MICROSECOND}-{UUID(str(key)).hex}"


def page_of(
    view: Resource, select: Callable[[Any, int], list[T]], cursor_of: Callable[[T], str]
) -> tuple[list[T], str | None]:
    """Return the rows that a `PageQuery` asks for, and the next page's URL.

    `select` takes a cursor and a limit, and `cursor_of` returns the cursor that follows a row.
    """
    limit = view.query["limit"]
    rows = select(view.query.get("cursor"), limit + 1)
    if len(rows) <= limit:
        return rows, None
    query = urlencode({**view.request.query_params.dict(), "cursor": cursor_of(rows[limit - 1])})
    return rows[:limit], view.request.build_absolute_uri(f"{view.request.path}?{query}")
