"""Lists of matches, newest first, paged by cursor."""

import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.http import HttpResponse
from rest_framework import serializers

from games.api.base import Resource, answer
from games.api.input.fields import Choice, Form, QueryNumber, refuse
from games.engine.match import STATUSES, Setup
from games.language import Text
from games.page import Page
from games.selectors import Cursor

DEFAULT_LIMIT = 20

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TICK = timedelta(microseconds=1)
_CURSOR = re.compile(r"([0-9]{1,17})-([0-9a-f]{32})")


class CursorField(serializers.CharField):
    def to_internal_value(self, data: Any) -> Any:
        parts = _CURSOR.fullmatch(data)
        if parts is None:
            refuse(
                Text("Follow a list's `next` as it is given.", "Folosește adresa `next` întocmai cum e dată.")
            )
        return Cursor(_EPOCH + int(parts[1]) * _TICK, UUID(parts[2]))


class ListQuery(Form):
    status = Choice(STATUSES, required=False, help_text="Only the matches with this status.")
    limit = QueryNumber(1, 100, required=False, help_text=f"Matches a page; {DEFAULT_LIMIT} if absent.")
    cursor = CursorField(required=False, help_text="Where to go on. It comes in `next`.")


def listing(view: Resource, select: Callable[[str | None, Cursor | None, int], list[Page]]) -> HttpResponse:
    limit = view.query.get("limit", DEFAULT_LIMIT)
    pages = select(view.query.get("status"), view.query.get("cursor"), limit + 1)
    following = None
    if len(pages) > limit:
        query = urlencode({**view.query, "cursor": _cursor(pages[limit - 1].state.setup)})
        following = view.request.build_absolute_uri(f"{view.request.path}?{query}")
    return answer({"results": [page.match_for(view.viewer) for page in pages[:limit]], "next": following})


def _cursor(setup: Setup) -> str:
    return f"{(setup.created_at - _EPOCH) // _TICK}-{UUID(setup.id).hex}"
