"""The log and its derived rows in the database.

The statements that every move runs are plain SQL: building them costs the ORM more than running them.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from functools import reduce
from typing import Any, NamedTuple

from django.db import transaction
from django.utils import timezone

from games.engine.apply import apply
from games.engine.audit import CorruptLog, audited_replay
from games.engine.events import Entry, Event, MoveMade
from games.engine.match import MatchState, Setup
from games.engine.refusals import Refusal
from games.errors import MatchDamaged, MatchNotFound
from games.infrastructure import sql
from games.models import Match
from games.storage import archive, checkpoints, codec, damage, derived, move_cache, rosters
from games.storage.credentials import IS_LIVE, Caller
from games.storage.match_update import MatchUpdate
from games.storage.move_cache import Seated
from games.storage.rosters import roster

LAST_SEQ = 2**31 - 1
EVENTS_PER_PAGE = 500

_INSERT_EVENTS = "INSERT INTO games_event (match_id, seq, at, type, version, turn, data)"


class Position(NamedTuple):
    """Where a match stands. The time tells apart two histories that have reached the same `seq`."""

    seq: int
    changed_at: datetime

    @classmethod
    def of(cls, state: MatchState) -> "Position":
        return cls(state.seq, state.since)


def load(match_id: str) -> MatchUpdate:
    """Return the match's current state, with the names of those seated."""
    return _from_rows(match_id, sql.select(_select_match(), [sql.key(match_id)]))


def load_for(match_id: str, token_digest: str) -> Seated | None:
    """Return the match and the holder of this token, or None unless they sit there and may act.

    It takes one query, or none if the move cache has them.
    """
    return move_cache.load(match_id, token_digest, lambda: _read_with_caller(match_id, token_digest))


def _select_match(more_columns: str = "", more_joins: str = "") -> str:
    """Return the query that gives a row for each player seated at a match."""
    return (
        f"SELECT m.snapshot, {rosters.columns()}{more_columns} FROM games_match m"
        " LEFT JOIN games_seat s ON s.match_id = m.id"
        f" LEFT JOIN games_player p ON p.id = s.player_id{more_joins} WHERE m.id = %s"
    )


def _read_with_caller(match_id: str, token_digest: str) -> Seated | None:
    player_as_text = f"ROW({rosters.columns()})::text" if sql.on_postgresql() else "NULL"
    statement = _select_match(
        f", {player_as_text}, d.id",
        f" LEFT JOIN games_device d ON d.token_digest = %s AND d.player_id = p.id AND {IS_LIVE}",
    )
    rows = sql.select(statement, [token_digest, timezone.now(), sql.key(match_id)])
    update = _from_rows(match_id, [row[:-2] for row in rows])
    for row in rows:
        if row[-1] and (player := sql.identifier(row[1])) not in update.roster.barred:
            caller = Caller(player, sql.identifier(row[-1]), update.roster.apps.get(player))
            players = {sql.identifier(each[1]): each[-2] for each in rows if each[-2]}
            return Seated(update, caller, token_digest, players)
    return None


def _from_rows(match_id: str, rows: Sequence[Any]) -> MatchUpdate:
    if not rows:
        raise MatchNotFound
    state, seated = state_from(match_id, rows[0][0]), rosters.from_rows(row[1:] for row in rows if row[1])
    # The rows hold only those who are seated. A match that is not in play may also have invited players.
    return MatchUpdate(state, seated if state.status == "playing" else roster([state], known=seated))


def lock(match_id: str) -> None:
    """Keep others from changing the match until this transaction ends."""
    if sql.on_postgresql():
        sql.select("SELECT 1 FROM games_match WHERE id = %s FOR NO KEY UPDATE", [sql.key(match_id)])


def state_from(match_id: object, snapshot: str) -> MatchState:
    """Decode a match's snapshot. If it is unreadable or of another version, replay the log instead."""
    if state := codec.decode_snapshot(archive.snapshot(str(match_id), snapshot)):
        return state
    match = Match.objects.get(id=str(match_id))
    return replayed(match.setup, entries(str(match_id), until=match.seq))


def readable_states(rows: Iterable[tuple[Any, str]]) -> tuple[list[MatchState], list[str]]:
    """Decode rows of ids and snapshots. Return the states, and the ids of the matches that are damaged."""
    states, damaged = [], []
    for row in rows:
        try:
            states.append(state_from(*row))
        except MatchDamaged as error:
            damaged.append(error.match_id)
    return states, damaged


def replayed(setup: Setup, log: Sequence[Entry]) -> MatchState:
    return _applied(MatchState.empty(setup), log)


def replay_until(setup: Setup, until: int, entries_after: int = LAST_SEQ) -> tuple[MatchState, list[Entry]]:
    """Return the state after the event `until`, and the events from `entries_after` up to it.

    The replay begins at a checkpoint if there is one, and leaves checkpoints for the next.
    """
    start = checkpoints.latest(setup.id, min(until, entries_after))
    log = entries(setup.id, start.state.seq - 1, until) if start else []
    # After a failover or a restore, the checkpoint may be of events that the database no longer has.
    if start and log[0].at == start.event_at:
        state, log = start.state, log[1:]
    else:
        state, log = MatchState.empty(setup), entries(setup.id, until=until)
    for first in range(0, len(log), checkpoints.EVERY_EVENTS):
        stretch = log[first : first + checkpoints.EVERY_EVENTS]
        state = _applied(state, stretch)
        if len(stretch) == checkpoints.EVERY_EVENTS:
            checkpoints.keep(state, stretch[-1].at)
    return state, [entry for entry in log if entry.seq > entries_after]


def _applied(state: MatchState, log: Sequence[Entry]) -> MatchState:
    try:
        return reduce(apply, log, state)
    except (Refusal, IndexError, KeyError) as error:
        raise damage.found(state.setup.id, f"an event breaks the rules ({type(error).__name__})") from None


def audited_log(setup: Setup, until: int) -> list[Entry]:
    """Return the log up to the event `until`, after checking every event against the rules."""
    log = entries(setup.id, until=until)
    try:
        audited_replay(setup, log)
    except CorruptLog as error:
        raise damage.found(setup.id, str(error)) from None
    return log


def entries(match_id: str, after: int = 0, until: int = LAST_SEQ) -> list[Entry]:
    """Return the events in this range. If any is missing, flag the match and raise MatchDamaged."""
    rows = archive.rows(match_id, after, until)
    last = until if until != LAST_SEQ else rows[-1][0] if rows else after
    if len(rows) < last - after:
        missing = min(set(range(after + 1, last + 1)) - {row[0] for row in rows})
        raise damage.found(match_id, f"event {missing} is missing")
    return [Entry(row.seq, row.at, _event(match_id, row.type, row.version, row.data)) for row in rows]


def events_after(current: MatchUpdate, after: int) -> MatchUpdate:
    """Return a page of the events that follow `after`, with the state after that page.

    It reads no further than `current`, so the events and the state agree without a transaction.
    """
    state = current.state
    until = min(state.seq, after + EVENTS_PER_PAGE)
    more = until < state.seq
    if more:
        state, new = replay_until(state.setup, until, entries_after=after)
    else:
        new = entries(state.setup.id, after, until) if after < until else []
    return MatchUpdate(state, roster([state], new, current.roster), new, more)


def move_at(match_id: str, turn: int) -> MoveMade | None:
    # A move's `seq` is always greater than its turn, so the query can skip the start of the log.
    rows = sql.select(
        "SELECT type, version, data FROM games_event"
        " WHERE match_id = %s AND seq > %s AND turn = %s ORDER BY seq LIMIT 1",
        [sql.key(match_id), turn, turn],
    )
    if not rows and (packed := archive.read(match_id)):
        rows = [(row.type, row.version, row.data) for row in packed.rows() if row.turn == turn]
    event = _event(match_id, *rows[0]) if rows else None
    return event if isinstance(event, MoveMade) else None


def positions(match_ids: Iterable[str]) -> dict[str, Position]:
    """Return where each of these matches stands, if it exists."""
    among, ids = sql.among("id", match_ids)
    rows = sql.select(f"SELECT CAST(id AS text), seq, changed_at FROM games_match WHERE {among}", [ids])
    return {sql.identifier(stored): Position(seq, at.replace(tzinfo=UTC)) for stored, seq, at in rows}


def anything_due(now: datetime) -> bool:
    return bool(sql.select("SELECT 1 FROM games_match WHERE due_at <= %s ORDER BY due_at LIMIT 1", [now]))


def create(state: MatchState) -> None:
    Match.objects.create(**Match.columns_of(state.setup), **derived.columns(state))


def append(
    before: MatchState,
    after: MatchState,
    new: Sequence[Entry],
    other_writes: Sequence[Callable[[], object]] = (),
) -> bool:
    """Store the events that lead from `before` to `after`, and call `other_writes` in the same transaction.

    Return False, with nothing stored, if the match has changed since `before`.
    """
    stored = _append(before, after, new, other_writes)
    move_cache.after_write(after, stored)
    return stored


def _append(
    before: MatchState, after: MatchState, new: Sequence[Entry], other_writes: Sequence[Callable[[], object]]
) -> bool:
    key, columns = sql.key(after.setup.id), derived.columns(after)
    assignments = " = %s, ".join(columns)
    cache_is_right, cache_values = move_cache.conditions()
    update = f"UPDATE games_match SET {assignments} = %s WHERE id = %s AND seq = %s{cache_is_right}"
    changed = [*columns.values(), key, before.seq, *cache_values]
    rows = [_event_row(entry) for entry in new]
    derived_rows = derived.changed_rows(before, after)
    if len(rows) == 1 and not (derived_rows or other_writes) and sql.on_postgresql():
        # Nearly every move goes this way. One statement is a transaction, and takes one round trip, not four.
        insert = f"{_INSERT_EVENTS} SELECT id, %s, %s, %s, %s, %s, %s FROM moved"
        return sql.change(f"WITH moved AS ({update} RETURNING id) {insert}", [*changed, *rows[0]]) == 1
    with sql.atomic():
        if not sql.change(update, changed):
            # The rollback marks the request as having stored nothing, so that it can be run again.
            transaction.set_rollback(True)
            return False
        marks = ", ".join(["(%s, %s, %s, %s, %s, %s, %s)"] * len(rows))
        sql.change(f"{_INSERT_EVENTS} VALUES {marks}", [value for row in rows for value in (key, *row)])
        derived.write(after.setup.id, derived_rows)
        for write in other_writes:
            write()
        return True


def rewrite_derived(state: MatchState) -> None:
    Match.objects.filter(id=state.setup.id).update(**derived.columns(state))
    derived.write(state.setup.id, derived.rows(state))


def _event(match_id: str, kind: str, version: int, data: str) -> Event:
    try:
        return codec.decode_event(kind, version, data)
    except codec.UnreadableEvent as error:
        raise damage.found(match_id, str(error)) from None


def _event_row(entry: Entry) -> tuple[object, ...]:
    event = entry.event
    turn = event.turn if isinstance(event, MoveMade) else None
    return entry.seq, entry.at, event.type, codec.EVENT_VERSION, turn, codec.encode_event(event)
