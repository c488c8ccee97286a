"""The search form above an admin list, and cursor paging for that list."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from typing import Any
from uuid import UUID

from django import forms
from django.db.models import Q, QuerySet

from games.storage.paging import Cursor, newest_first

PAGE_SIZE = 50


@dataclass(frozen=True)
class RowSource:
    """A query that an index can return in order of time, with the names of its time and id columns."""

    rows: QuerySet[Any]
    time: str = "created_at"
    key: str = "id"


class DatesForm(forms.Form):
    since = forms.DateField(label="From", required=False, widget=forms.DateInput({"type": "date"}))
    until = forms.DateField(label="To", required=False, widget=forms.DateInput({"type": "date"}))

    @property
    def controls(self) -> list[forms.BoundField]:
        # The cursor is not shown in the form, so that a new search starts at the first page.
        return [field for field in self if field.name != "before"]

    def within_dates(self, column: str) -> Q:
        bounds = {
            "gte": (self.cleaned_data["since"], time.min),
            "lte": (self.cleaned_data["until"], time.max),
        }
        return Q(**{f"{column}__{how}": _utc_datetime(*bound) for how, bound in bounds.items() if bound[0]})


class ListForm(DatesForm):
    q = forms.CharField(label="Search", required=False, max_length=2000, widget=forms.SearchInput)
    before = forms.CharField(required=False)
    field_order = ["q"]

    def clean_before(self) -> Cursor | None:
        if not self.cleaned_data["before"]:
            return None
        moment, _, key = self.cleaned_data["before"].partition("_")
        try:
            return Cursor(datetime.fromisoformat(moment).replace(tzinfo=UTC), UUID(key))
        except ValueError:
            raise forms.ValidationError("This link to a page of the list is damaged.") from None

    def page_of(self, sources: Iterable[RowSource]) -> tuple[list[UUID], str | None]:
        """Return the ids on the requested page, and the next page's cursor. Each source costs one query."""
        keys = sorted({key for source in sources for key in self._newest(source)}, reverse=True)
        ids = [key for _, key in keys[:PAGE_SIZE]]
        if len(keys) <= PAGE_SIZE:
            return ids, None
        moment, key = keys[PAGE_SIZE - 1]
        return ids, f"{moment.replace(tzinfo=None).isoformat()}_{key.hex}"

    def _newest(self, source: RowSource) -> Iterable[tuple[datetime, UUID]]:
        rows, filters = source.rows, self.cleaned_data
        if filters["since"]:
            rows = rows.filter(**{f"{source.time}__gte": _utc_datetime(filters["since"], time.min)})
        until = filters["until"] and _utc_datetime(filters["until"], time.max)
        rows = newest_first(rows, filters["before"], source.time, source.key, until)
        return rows.values_list(source.time, source.key)[: PAGE_SIZE + 1]


def _utc_datetime(day: date, moment: time) -> datetime:
    return datetime.combine(day, moment, UTC)
