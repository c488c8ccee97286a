"""Lists that are paged by cursor, newest first."""

import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, Final, TypedDict, TypeVar
from urllib.parse import urlencode
from uuid import UUID

from games.http.input.fields import Number, String
from games.http.input.forms import Form, refuse
from games.http.views import Resource
from games.language import Text
from games.storage.paging import Cursor

T = TypeVar("T")

Next = Annotated[str | None, "The URL of the next page."]
NextCursor = Annotated[str | None, "The `cursor` of the next page. Null on the last page."]

BAD_CURSOR = Text("Send a page's `next_cursor` as it is given, or follow its `next` URL.")
ABOUT_CURSOR = "The `next_cursor` of the page before."

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)
_CURSOR = re.compile(r"([0-9]{1,17})-([0-9a-f]{32})")


class PageLinks(TypedDict):
    next: Next
    next_cursor: NextCursor


LAST_PAGE: Final = PageLinks(next=None, next_cursor=None)


class CursorField(String):
    def to_internal_value(self, data: Any) -> Any:
        parts = _CURSOR.fullmatch(data)
        if parts is None:
            refuse(BAD_CURSOR)
        return Cursor(_EPOCH + int(parts[1]) * _MICROSECOND, UUID(parts[2]))


class PageQuery(Form):
    limit = Number(1, 100, default=20, help_text="The maximum number of results on a page.")
    cursor = CursorField(required=False, help_text=ABOUT_CURSOR)


def cursor_text(created_at: datetime, key: object) -> str:
    return f"{(created_at - _EPOCH) // _MICROSECOND}-{UUID(str(key)).hex}"


def page_of(
    view: Resource, select: Callable[[Any, int], list[T]], cursor_of: Callable[[T], str]
) -> tuple[list[T], PageLinks]:
    """Return the rows that a `PageQuery` asks for, and the fields that lead to the next page.

    `select` takes a cursor and a limit, and `cursor_of` returns the cursor that follows a row.
    """
    limit = view.query["limit"]
    rows = select(view.query.get("cursor"), limit + 1)
    if len(rows) <= limit:
        return rows, LAST_PAGE
    cursor = cursor_of(rows[limit - 1])
    query = urlencode({**view.request.query_params.dict(), "cursor": cursor})
    url = view.request.build_absolute_uri(f"{view.request.path}?{query}")
    return rows[:limit], {"next": url, "next_cursor": cursor}
