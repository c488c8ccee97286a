"""Reads. A `viewer` is a player's id, or None for someone without a token."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import Count, Q, QuerySet

from games import store
from games.engine import refusals
from games.engine.apply import replay
from games.engine.records import record_of
from games.engine.view import View
from games.errors import MatchNotFound, NoSuchEvent, UnknownCode
from games.models import Match, Player, Seat
from games.page import Page, may_watch

EVENTS_PER_PAGE = 500
# A computer's turn is due at once, and normally done within this.
OVERDUE_AFTER = timedelta(seconds=1)


@dataclass(frozen=True)
class Cursor:
    created_at: datetime
    id: UUID


def match(match_id: str, viewer: str | None, at: int | None = None) -> Page:
    current = store.load(match_id)
    if not may_watch(current.state, viewer):
        raise MatchNotFound
    if at is None or at == current.state.seq:
        return current
    if at > current.state.seq:
        raise NoSuchEvent(at, current.state.seq)
    state = replay(current.state.setup, store.entries(match_id, until=at))
    return Page(state, store.roster([state], known=current.roster))


def update(match_id: str, viewer: str | None, after: int) -> Page:
    return events_after(match(match_id, viewer), after)


def events_after(current: Page, after: int) -> Page:
    """Reads no further than `current`, so the events and the state agree without a transaction."""
    state = current.state
    until = min(state.seq, after + EVENTS_PER_PAGE)
    more = until < state.seq
    if more:
        log = store.entries(state.setup.id, until=until)
        state, entries = replay(state.setup, log), log[after:]
    else:
        entries = store.entries(state.setup.id, after, until) if after < until else []
    return Page(state, store.roster([state], entries, current.roster), entries, more)


def record(match_id: str, viewer: str | None) -> View:
    return record_of(match(match_id, viewer).state.setup, store.entries(match_id))


def id_by_code(code: str) -> str:
    found = Match.objects.filter(code=code).values_list("id", flat=True).first()
    if found is None:
        raise UnknownCode
    return str(found)


def invitation(code: str, viewer: str) -> Page:
    """The table behind a join code, for someone who sits there or still could."""
    current = store.load(id_by_code(code))
    state = current.state
    if state.seat_of(viewer) is None and state.status != "waiting":
        raise refusals.MatchNotWaiting if state.over else refusals.MatchFull
    return current


def own_matches(player: str, status: str | None, cursor: Cursor | None, limit: int) -> list[Page]:
    seats = Seat.objects.filter(player_id=player)
    if status:
        seats = seats.filter(match__status=status)
    if cursor:
        seats = seats.filter(_before(cursor, "match_created_at", "match_id"))
    rows = seats.order_by("-match_created_at", "-match_id").values_list("match_id", "match__snapshot")
    return _pages(rows[:limit])


def lobby(status: str | None, cursor: Cursor | None, limit: int) -> list[Page]:
    # A query a status: each is one run of the index, however many matches are stored or open.
    rows: list[tuple[datetime, UUID, str]] = []
    for each in ("waiting", "playing"):
        if status in (None, each):
            matches = Match.objects.filter(status=each, visibility="public")
            if cursor:
                matches = matches.filter(_before(cursor, "created_at", "id"))
            rows += matches.order_by("-created_at", "-id").values_list("created_at", "id", "snapshot")[:limit]
    return _pages((row[1], row[2]) for row in sorted(rows, reverse=True)[:limit])


def profile(player: str) -> View:
    name = Player.objects.values_list("name", flat=True).get(id=player)
    stats = Seat.objects.filter(player_id=player).aggregate(
        matches=Count("won"), wins=Count("won", filter=Q(won=True))
    )
    return {"id": player, "name": name, "stats": stats}


def overdue(now: datetime) -> QuerySet[Match]:
    """Matches that the server should have attended to by now."""
    return Match.objects.filter(due_at__lte=now).exclude(duty="bot", due_at__gt=now - OVERDUE_AFTER)


def _before(cursor: Cursor, time: str, key: str) -> Q:
    earlier = Q(**{f"{time}__lt": cursor.created_at}) | Q(**{f"{key}__lt": cursor.id})
    return Q(**{f"{time}__lte": cursor.created_at}) & earlier


def _pages(rows: Iterable[tuple[Any, str]]) -> list[Page]:
    states = [store.state_from(*row) for row in rows]
    roster = store.roster(states)
    return [Page(state, roster) for state in states]
