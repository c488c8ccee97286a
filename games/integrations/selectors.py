"""Reads an app's matches: those in which one of its players has a place, and those in its `AppMatch` rows."""

from collections.abc import Iterable
from typing import Any

from games.engine.match import MatchState
from games.errors import MatchNotFound
from games.matches import selectors
from games.models import App, AppMatch, Match, Seat
from games.storage import store
from games.storage.match_update import MatchUpdate
from games.storage.paging import Cursor, newest_first
from games.storage.readers import Reader


def matches(
    app: App, status: str | None, label: str | None, cursor: Cursor | None, limit: int
) -> list[MatchUpdate]:
    wanted = {name: value for name, value in (("match__status", status), ("match__label", label)) if value}
    sources = (Seat.objects.filter(player__app=app, **wanted), AppMatch.objects.filter(app=app, **wanted))

    def rows_without(damaged: list[str]) -> Iterable[tuple[Any, str]]:
        ids = []
        for rows in sources:
            found = newest_first(rows.exclude(match__id__in=damaged), cursor, "match_created_at", "match_id")
            ids += [id for id, _ in found.values_list("match_id", "match_created_at").distinct()[:limit]]
        return newest_first(Match.objects.filter(id__in=ids), None).values_list("id", "snapshot")[:limit]

    return selectors.page_of_updates(rows_without)


def match(app: App, match_id: str) -> MatchUpdate:
    current = store.load(match_id)
    if not (current.seats_of_app(str(app.id)) or is_kept_for(current.state, Reader(app=str(app.id)))):
        raise MatchNotFound
    return current


def is_kept_for(state: MatchState, reader: Reader) -> bool:
    """Say whether the reader is an app that may read this match even with none of its players in it."""
    return (
        reader.app is not None
        and AppMatch.objects.filter(app_id=reader.app, match_id=state.setup.id).exists()
    )
