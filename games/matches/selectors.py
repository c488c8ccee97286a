"""Reads. A `viewer` is a player's id, or None for someone without a token."""

from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet, Subquery

from games.engine.records import record_of
from games.engine.rules import DEFAULT_PRESET
from games.engine.shapes.records import MatchRecordView
from games.engine.table import TARGETS
from games.errors import MatchNotFound, NoSuchEvent, UnknownCode
from games.live import presence
from games.models import Match, Seat, Uptime
from games.storage import rosters, store
from games.storage.match_update import MatchUpdate, may_watch
from games.storage.paging import Cursor, newest_first

# A computer's turn is due at once, and normally done within this.
OVERDUE_AFTER = timedelta(seconds=1)
ANY_RULES = "any"
PRESENCE_BATCH = 200


def match(match_id: str, viewer: str | None, at: int | None = None) -> MatchUpdate:
    current = store.load(match_id)
    if not may_watch(current.state, viewer):
        raise MatchNotFound
    if at is None or at == current.state.seq:
        return current
    if at > current.state.seq:
        raise NoSuchEvent(at, current.state.seq)
    state = store.replayed(current.state.setup, store.entries(match_id, until=at))
    return MatchUpdate(state, rosters.roster([state], known=current.roster))


def update(match_id: str, viewer: str | None, after: int) -> MatchUpdate:
    return store.events_after(match(match_id, viewer), after)


def record(match_id: str, viewer: str | None) -> MatchRecordView:
    state = match(match_id, viewer).state
    return record_of(state.setup, store.audited_log(state.setup, state.seq))


def id_by_code(code: str) -> str:
    found = Match.objects.filter(code=code).values_list("id", flat=True).first()
    if found is None:
        raise UnknownCode
    return str(found)


def invitation(code: str) -> MatchUpdate:
    return store.load(id_by_code(code))


def own_matches(player: str, status: str | None, cursor: Cursor | None, limit: int) -> list[MatchUpdate]:
    seats = Seat.objects.filter(player_id=player)
    if status:
        seats = seats.filter(match__status=status)
    rows = newest_first(seats, cursor, "match_created_at", "match_id").values_list(
        "match_id", "match__snapshot"
    )
    return page_of_updates(lambda damaged: rows.exclude(match__in=[*map(UUID, damaged)])[:limit])


def lobby(
    status: str | None, cursor: Cursor | None, limit: int, rules: str | None = None, online: bool = False
) -> list[MatchUpdate]:
    """`rules` is a preset or ANY_RULES. Without it: the tables that every client can follow."""
    public = Match.objects.filter(visibility="public")
    if rules is None:
        public = public.filter(preset=DEFAULT_PRESET, target__in=TARGETS)
    elif rules != ANY_RULES:
        public = public.filter(preset=rules)
    return page_of_updates(
        lambda damaged: _open(public.exclude(id__in=damaged), status, cursor, limit, online)
    )


def _open(
    public: QuerySet[Match], status: str | None, cursor: Cursor | None, limit: int, online: bool
) -> list[tuple[UUID, str]]:
    # A query a status: each is one run of the index, however many matches are stored or open.
    rows: list[tuple[datetime, UUID, str]] = []
    for each in ("waiting", "playing"):
        if status in (None, each):
            matches = public.filter(status=each)
            if each == "waiting":
                # Nobody can choose to join a rated table.
                matches = matches.exclude(options__has_key="rated")
            if online:
                matches = matches.filter(id__in=_attended(matches, cursor, limit))
            rows += newest_first(matches, cursor).values_list("created_at", "id", "snapshot")[:limit]
    return [(row[1], row[2]) for row in sorted(rows, reverse=True)[:limit]]


def _attended(matches: QuerySet[Match], cursor: Cursor | None, limit: int) -> list[str]:
    """The ids of the next `limit` of these matches that have a person online."""
    found: list[str] = []
    while len(found) < limit:
        batch = list(newest_first(matches, cursor).values_list("created_at", "id")[:PRESENCE_BATCH])
        seats = Seat.objects.filter(match__in=[id for _, id in batch], open=True).values_list(
            "match", "player"
        )
        attended = {id for id, _ in presence.online_among((str(id), str(player)) for id, player in seats)}
        found += [str(id) for _, id in batch if str(id) in attended]
        if len(batch) < PRESENCE_BATCH:
            break
        cursor = Cursor(*batch[-1])
    return found[:limit]


def overdue(now: datetime, grace: timedelta = OVERDUE_AFTER) -> QuerySet[Match]:
    """Matches that the server should have attended to by now."""
    up_until = Subquery(Uptime.objects.filter(id=1).values("beat_at"))
    owed = Match.objects.filter(due_at__lte=now).exclude(duty="bot", due_at__gt=now - grace)
    # A clock runs out only once the server is known to have been up at its end.
    return owed.filter(~Q(duty__in=("timeout", "abandon")) | Q(due_at__lte=up_until))


def updates(rows: Iterable[tuple[Any, str]]) -> list[MatchUpdate]:
    """From ids and snapshots, without the damaged ones."""
    states, _ = store.readable_states(rows)
    roster = rosters.roster(states)
    return [MatchUpdate(state, roster) for state in states]


def page_of_updates(rows_without: Callable[[list[str]], Iterable[tuple[Any, str]]]) -> list[MatchUpdate]:
    """A damaged match is left out, and the page is read again: a short one would pass for the last."""
    left_out: list[str] = []
    while True:
        states, damaged = store.readable_states(rows_without(left_out))
        if not damaged:
            break
        left_out += damaged
    roster = rosters.roster(states)
    return [MatchUpdate(state, roster) for state in states]
