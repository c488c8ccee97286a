"""Reads an app's matches, which are those in which one of its players has a seat."""

from collections.abc import Iterable
from typing import Any

from games.errors import MatchNotFound
from games.matches import selectors
from games.models import App, Match, Seat
from games.storage import store
from games.storage.match_update import MatchUpdate
from games.storage.paging import Cursor, newest_first


def matches(
    app: App, status: str | None, label: str | None, cursor: Cursor | None, limit: int
) -> list[MatchUpdate]:
    wanted = {"match__status": status, "match__label": label}
    seats = Seat.objects.filter(player__app=app, **{name: value for name, value in wanted.items() if value})

    def rows_without(damaged: list[str]) -> Iterable[tuple[Any, str]]:
        found = newest_first(seats.exclude(match__id__in=damaged), cursor, "match_created_at", "match_id")
        ids = [
            match_id for match_id, _ in found.values_list("match_id", "match_created_at").distinct()[:limit]
        ]
        return newest_first(Match.objects.filter(id__in=ids), None).values_list("id", "snapshot")

    return selectors.page_of_updates(rows_without)


def match(app: App, match_id: str) -> MatchUpdate:
    if not Seat.objects.filter(match_id=match_id, player__app=app).exists():
        raise MatchNotFound
    return store.load(match_id)
