"""Reads. A `viewer` is a player's id, or None for someone without a token."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from games.engine import refusals
from games.engine.apply import replay
from games.engine.records import record_of
from games.engine.rules import DEFAULT_PRESET
from games.engine.shapes.records import MatchRecordView
from games.engine.table import TARGETS
from games.errors import MatchNotFound, NoSuchEvent, UnknownCode
from games.models import Match, Seat
from games.storage import store
from games.storage.excerpt import Excerpt, may_watch
from games.storage.paging import Cursor, newest_first

# A computer's turn is due at once, and normally done within this.
OVERDUE_AFTER = timedelta(seconds=1)
ANY_RULES = "any"


def match(match_id: str, viewer: str | None, at: int | None = None) -> Excerpt:
    current = store.load(match_id)
    if not may_watch(current.state, viewer):
        raise MatchNotFound
    if at is None or at == current.state.seq:
        return current
    if at > current.state.seq:
        raise NoSuchEvent(at, current.state.seq)
    state = replay(current.state.setup, store.entries(match_id, until=at))
    return Excerpt(state, store.roster([state], known=current.roster))


def update(match_id: str, viewer: str | None, after: int) -> Excerpt:
    return store.events_after(match(match_id, viewer), after)


def record(match_id: str, viewer: str | None) -> MatchRecordView:
    return record_of(match(match_id, viewer).state.setup, store.entries(match_id))


def id_by_code(code: str) -> str:
    found = Match.objects.filter(code=code).values_list("id", flat=True).first()
    if found is None:
        raise UnknownCode
    return str(found)


def invitation(code: str, viewer: str) -> Excerpt:
    """The table behind a join code, for someone who sits there or still could."""
    current = store.load(id_by_code(code))
    state = current.state
    if state.seat_of(viewer) is None and state.status != "waiting":
        raise refusals.MatchNotWaiting if state.over else refusals.MatchFull
    return current


def own_matches(player: str, status: str | None, cursor: Cursor | None, limit: int) -> list[Excerpt]:
    seats = Seat.objects.filter(player_id=player)
    if status:
        seats = seats.filter(match__status=status)
    rows = newest_first(seats, cursor, "match_created_at", "match_id").values_list(
        "match_id", "match__snapshot"
    )
    return _excerpts(rows[:limit])


def lobby(status: str | None, cursor: Cursor | None, limit: int, rules: str | None = None) -> list[Excerpt]:
    """`rules` is a preset or ANY_RULES. Without it: the tables that every client can follow."""
    public = Match.objects.filter(visibility="public")
    if rules is None:
        public = public.filter(preset=DEFAULT_PRESET, target__in=TARGETS)
    elif rules != ANY_RULES:
        public = public.filter(preset=rules)
    # A query a status: each is one run of the index, however many matches are stored or open.
    rows: list[tuple[datetime, UUID, str]] = []
    for each in ("waiting", "playing"):
        if status in (None, each):
            matches = newest_first(public.filter(status=each), cursor)
            rows += matches.values_list("created_at", "id", "snapshot")[:limit]
    return _excerpts((row[1], row[2]) for row in sorted(rows, reverse=True)[:limit])


def overdue(now: datetime) -> QuerySet[Match]:
    """Matches that the server should have attended to by now."""
    return Match.objects.filter(due_at__lte=now).exclude(duty="bot", due_at__gt=now - OVERDUE_AFTER)


def _excerpts(rows: Iterable[tuple[Any, str]]) -> list[Excerpt]:
    states = [store.state_from(*row) for row in rows]
    roster = store.roster(states)
    return [Excerpt(state, roster) for state in states]
