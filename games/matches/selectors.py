"""Reading matches. A `viewer` is a player's id, or None for someone without a token."""

from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db.models import Q, QuerySet, Subquery
from django.utils import timezone

from games import expert_status, registry
from games.engine.events import GameStarted, MoveMade
from games.engine.match import MatchState
from games.engine.records import record_of
from games.engine.rules import DEFAULT_PRESET
from games.engine.shapes.records import MatchRecordView
from games.engine.table import TARGETS
from games.engine.trick import Trick
from games.errors import MatchNotFound, NoSuchEvent, UnknownCode
from games.limits import reading
from games.matches import attended_tables
from games.models import Match, Seat, Uptime
from games.storage import checkpoints, rosters, store
from games.storage.match_update import MatchUpdate, may_watch
from games.storage.paging import Cursor, newest_first
from games.storage.readers import Reader

# A computer's turn is due at once, but counts as overdue only after this long.
OVERDUE_AFTER = timedelta(seconds=1)
# These cost a player something, so they are due only if the server has had a heartbeat since the deadline.
DUTIES_THAT_NEED_UPTIME = ("timeout", "abandon", "forfeit", "checkin")
ANY_RULES = "any"
PRESENCE_BATCH = 30


def match(match_id: str, viewer: str | None) -> MatchUpdate:
    current = store.load(match_id)
    if not may_watch(current.state, viewer):
        raise MatchNotFound
    return current


def readable(match_id: str, reader: Reader) -> MatchUpdate:
    """Return a match that the reader may watch. Unlike `match`, it also admits apps and ticket holders."""
    current = store.load(match_id)
    if not may_read(current, reader):
        raise MatchNotFound
    return current


def may_read(current: MatchUpdate, reader: Reader) -> bool:
    setup = current.state.setup
    if not (reader.covers(setup.id) or (setup.tournament and reader.covers(setup.tournament.id))):
        return setup.visibility == "public"
    return current.admits(reader) or any(admits(current.state, reader) for admits in registry.match_readers)


def match_at(match_id: str, reader: Reader, at: int | None, address: str) -> MatchUpdate:
    """Return the match as it stood after the event `at`, or as it stands if that is None."""
    current = readable(match_id, reader)
    if at is None or at == current.state.seq:
        return current
    if at > current.state.seq:
        raise NoSuchEvent(at, current.state.seq)
    _count_reading(current.state, reader, address, checkpoints.events_to_replay(match_id, at))
    state, _ = store.replay_until(current.state.setup, at)
    return MatchUpdate(state, rosters.roster([state], known=current.roster))


def update(match_id: str, reader: Reader, after: int, address: str, *, streamed: bool = False) -> MatchUpdate:
    """Return the page of events that follows `after`.

    With `streamed`, the limit on reading is charged for the later pages too, because the stream sends them.
    """
    current = readable(match_id, reader)
    if (behind := current.state.seq - after) > 0:
        events = behind if streamed else min(behind, store.EVENTS_PER_PAGE)
        if behind > store.EVENTS_PER_PAGE:
            events += checkpoints.events_to_replay(match_id, after)
        _count_reading(current.state, reader, address, events)
    return store.events_after(current, after)


def record(match_id: str, reader: Reader, address: str = "", *, cut_short: bool = False) -> MatchRecordView:
    state = readable(match_id, reader).state
    # Checking an event against the rules takes twice as long as replaying it.
    _count_reading(state, reader, address, 2 * state.seq)
    return record_of(state.setup, store.audited_log(state.setup, state.seq), cut_short=cut_short)


def tricks_by_game(state: MatchState, reader: Reader, address: str) -> list[list[Trick]]:
    """Return the finished tricks of each game that has been dealt."""
    _count_reading(state, reader, address, state.seq)
    games: list[list[Trick]] = []
    for entry in store.entries(state.setup.id, until=state.seq):
        if isinstance(entry.event, GameStarted):
            games.append([])
        elif isinstance(entry.event, MoveMade) and entry.event.trick:
            games[-1].append(entry.event.trick)
    return games


def _count_reading(state: MatchState, reader: Reader, address: str, events: int) -> None:
    """Count events against a seated player or an app, or else the address, because tokens are easy to get."""
    if state.over and timezone.now() - state.since > timedelta(seconds=settings.ARCHIVE_AFTER_SECONDS):
        # Any read of an archived log unpacks all of it, which takes a quarter as long as replaying it.
        events += state.seq // 4
    seated = reader.viewer if reader.viewer in state.people else None
    reading.spend_events(seated or reader.viewing_app or address, events)


def id_by_code(code: str) -> str:
    found = Match.objects.filter(code=code).values_list("id", flat=True).first()
    if found is None:
        raise UnknownCode
    return str(found)


def invitation(code: str) -> MatchUpdate:
    """Return the match that has this join code."""
    return store.load(id_by_code(code))


def own_matches(player: str, status: str | None, cursor: Cursor | None, limit: int) -> list[MatchUpdate]:
    seats = Seat.objects.filter(player_id=player)
    if status:
        seats = seats.filter(match__status=status)
    return _page_of_seats(seats, cursor, limit)


def public_results(player: str, cursor: Cursor | None, limit: int) -> list[MatchUpdate]:
    """List the public matches in which the player won or lost."""
    seats = Seat.objects.filter(player_id=player, won__isnull=False, match__visibility="public")
    return _page_of_seats(seats, cursor, limit)


def _page_of_seats(seats: QuerySet[Seat], cursor: Cursor | None, limit: int) -> list[MatchUpdate]:
    rows = newest_first(seats, cursor, "match_created_at", "match_id").values_list(
        "match_id", "match__snapshot"
    )
    return page_of_updates(lambda damaged: rows.exclude(match__in=[*map(UUID, damaged)])[:limit])


def lobby(
    status: str | None, cursor: Cursor | None, limit: int, rules: str | None = None, online: bool = False
) -> list[MatchUpdate]:
    """List the public matches with this status, or without one those that are not over.

    `rules` is a preset or ANY_RULES. Without it, only the tables that every client can follow are listed.
    """
    statuses = [status] if status else ["waiting", "playing"]
    preset = None if rules == ANY_RULES else rules or DEFAULT_PRESET
    # Nobody can choose to join a rated table or a check-in.
    closed = Q(status="waiting", options__has_any_keys=["rated", "check_in_seconds"])
    listed = Match.objects.filter(visibility="public").exclude(closed)
    if preset:
        listed = listed.filter(preset=preset)
    if rules is None:
        listed = listed.filter(target__in=TARGETS)
    if online:
        ids = _attended_ids(statuses, preset, cursor)
        listed = listed.filter(status__in=statuses)
        return page_of_updates(lambda damaged: _first_among(listed.exclude(id__in=damaged), ids, limit))
    return page_of_updates(lambda damaged: _newest(listed.exclude(id__in=damaged), statuses, cursor, limit))


def _newest(
    matches: QuerySet[Match], statuses: list[str], cursor: Cursor | None, limit: int
) -> list[tuple[UUID, str]]:
    """Return the ids and snapshots of the newest of these matches."""
    # Each status has a query of its own, which reads one range of the index however many matches there are.
    rows: list[tuple[datetime, UUID, str]] = []
    for status in statuses:
        newest = newest_first(matches.filter(status=status), cursor)
        rows += newest.values_list("created_at", "id", "snapshot")[:limit]
    return [(row[1], row[2]) for row in sorted(rows, reverse=True)[:limit]]


def _attended_ids(statuses: list[str], preset: str | None, cursor: Cursor | None) -> list[UUID]:
    """List the public tables with a person online, newest first."""
    return [
        table.id
        for table in attended_tables.newest_first()
        if table.status in statuses
        and preset in (None, table.preset)
        and (cursor is None or (table.created_at, table.id) < (cursor.created_at, cursor.id))
    ]


def _first_among(matches: QuerySet[Match], ids: list[UUID], limit: int) -> list[tuple[UUID, str]]:
    """Return the ids and snapshots of the first of `ids` that are among these matches."""
    rows: list[tuple[UUID, str]] = []
    for start in range(0, len(ids), PRESENCE_BATCH):
        batch = ids[start : start + PRESENCE_BATCH]
        snapshots = dict(matches.filter(id__in=batch).values_list("id", "snapshot"))
        rows += [(id, snapshots[id]) for id in batch if id in snapshots]
        if len(rows) >= limit:
            break
    return rows[:limit]


def overdue(now: datetime, grace: timedelta = OVERDUE_AFTER) -> QuerySet[Match]:
    """Find the matches whose due action the server should have run by now."""
    up_until = Subquery(Uptime.objects.filter(id=1).values("beat_at"))
    owed = Match.objects.filter(due_at__lte=now).exclude(duty="bot", due_at__gt=now - grace)
    return owed.filter(~Q(duty__in=DUTIES_THAT_NEED_UPTIME) | Q(due_at__lte=up_until))


def stuck(now: datetime) -> QuerySet[Match]:
    """Find the overdue matches that are a fault. Computers are allowed to wait while the expert warms up."""
    return overdue(now).exclude(duty="bot") if expert_status.warming_up_anywhere() else overdue(now)


def updates(rows: Iterable[tuple[Any, str]]) -> list[MatchUpdate]:
    """Decode rows of ids and snapshots, and leave out the damaged matches."""
    states, _ = store.readable_states(rows)
    roster = rosters.roster(states)
    return [MatchUpdate(state, roster) for state in states]


def page_of_updates(rows_without: Callable[[list[str]], Iterable[tuple[Any, str]]]) -> list[MatchUpdate]:
    """Read a page of matches, leaving out the damaged ones.

    `rows_without(ids)` returns the page's ids and snapshots, without the matches in `ids`. If a match is
    damaged, the page is read again without it, because a short page would look like the last.
    """
    left_out: list[str] = []
    while True:
        states, damaged = store.readable_states(rows_without(left_out))
        if not damaged:
            break
        left_out += damaged
    roster = rosters.roster(states)
    return [MatchUpdate(state, roster) for state in states]
