"""The form above a list, and the page of rows that it asks for."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from typing import Any
from uuid import UUID

from django import forms
from django.db.models import QuerySet

from games.storage.paging import Cursor, newest_first

PAGE_SIZE = 50


@dataclass(frozen=True)
class Run:
    """Rows that an index gives in order of time, and the columns that hold their time and their id."""

    rows: QuerySet[Any]
    time: str = "created_at"
    key: str = "id"


class ListForm(forms.Form):
    q = forms.CharField(label="Search", required=False, max_length=2000, widget=forms.SearchInput)
    since = forms.DateField(label="From", required=False, widget=forms.DateInput({"type": "date"}))
    until = forms.DateField(label="To", required=False, widget=forms.DateInput({"type": "date"}))
    before = forms.CharField(required=False)

    def clean_before(self) -> Cursor | None:
        if not self.cleaned_data["before"]:
            return None
        moment, _, key = self.cleaned_data["before"].partition("_")
        try:
            return Cursor(datetime.fromisoformat(moment).replace(tzinfo=UTC), UUID(key))
        except ValueError:
            raise forms.ValidationError("This link to a page of the list is damaged.") from None

    @property
    def controls(self) -> list[forms.BoundField]:
        # A new search begins at the first page.
        return [field for field in self if field.name != "before"]

    def page_of(self, runs: Iterable[Run]) -> tuple[list[UUID], str | None]:
        """The ids on the page asked for, in one query a run, and the `before` of the next page."""
        keys = sorted({key for run in runs for key in self._newest(run)}, reverse=True)
        ids = [key for _, key in keys[:PAGE_SIZE]]
        if len(keys) <= PAGE_SIZE:
            return ids, None
        moment, key = keys[PAGE_SIZE - 1]
        return ids, f"{moment.replace(tzinfo=None).isoformat()}_{key.hex}"

    def _newest(self, run: Run) -> Iterable[tuple[datetime, UUID]]:
        rows, asked = run.rows, self.cleaned_data
        if asked["since"]:
            rows = rows.filter(**{f"{run.time}__gte": _on(asked["since"], time.min)})
        until = asked["until"] and _on(asked["until"], time.max)
        rows = newest_first(rows, asked["before"], run.time, run.key, until)
        return rows.values_list(run.time, run.key)[: PAGE_SIZE + 1]


def _on(day: date, moment: time) -> datetime:
    return datetime.combine(day, moment, UTC)
