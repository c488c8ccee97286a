"""The log and its derived rows in the database.

The statements that every move runs are plain SQL: building them costs the ORM more than running them.
"""

import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from datetime import UTC, datetime
from typing import Any

from django.db import connections, transaction

from games import codec
from games.engine.apply import replay
from games.engine.clock import due
from games.engine.events import Entry, MoveMade, SeatLeft, SeatTaken
from games.engine.match import MatchState
from games.engine.table import side_of
from games.errors import MatchNotFound
from games.models import Match, Seat
from games.page import Roster

LAST_SEQ = 2**31 - 1

# SQLite's own waiting sleeps and retries; this queues the writers of one process instead.
_sqlite_writer = threading.RLock()


@contextmanager
def atomic() -> Iterator[None]:
    lock = _sqlite_writer if connections["default"].vendor == "sqlite" else nullcontext()
    with lock, transaction.atomic():
        yield


def lock_name(number: int) -> None:
    """Queue behind other transactions that name this number. On SQLite every transaction already does."""
    if connections["default"].vendor == "postgresql":
        _run("SELECT pg_advisory_xact_lock(%s)", [number])


def load(match_id: str, *, lock: bool = False) -> MatchState:
    suffix = " FOR NO KEY UPDATE" if lock and connections["default"].vendor == "postgresql" else ""
    rows = _run("SELECT snapshot FROM games_match WHERE id = %s" + suffix, [_key(match_id)])
    if not rows:
        raise MatchNotFound
    return state_from(match_id, rows[0][0])


def state_from(match_id: object, snapshot: str) -> MatchState:
    state = codec.decode_snapshot(snapshot)
    return state or replay(Match.objects.get(id=str(match_id)).setup, entries(str(match_id)))


def entries(match_id: str, after: int = 0, until: int = LAST_SEQ) -> list[Entry]:
    rows = _run(
        "SELECT seq, at, type, version, data FROM games_event"
        " WHERE match_id = %s AND seq > %s AND seq <= %s ORDER BY seq",
        [_key(match_id), after, until],
    )
    return [Entry(seq, at.replace(tzinfo=UTC), codec.decode_event(*event)) for seq, at, *event in rows]


def move_at(match_id: str, turn: int) -> MoveMade | None:
    # A move's seq is above its turn, which spares reading the earlier part of the log.
    rows = _run(
        "SELECT type, version, data FROM games_event"
        " WHERE match_id = %s AND seq > %s AND turn = %s ORDER BY seq LIMIT 1",
        [_key(match_id), turn, turn],
    )
    event = codec.decode_event(*rows[0]) if rows else None
    return event if isinstance(event, MoveMade) else None


def roster(states: Iterable[MatchState], log: Iterable[Entry] = ()) -> Roster:
    ids = {player for state in states for player in state.people}
    ids.update(e.player for entry in log if isinstance(e := entry.event, SeatTaken | SeatLeft) and e.player)
    if not ids:
        return Roster({})
    by_key = {_key(player): player for player in ids}
    marks = ", ".join(["%s"] * len(ids))
    rows = _run(f"SELECT id, name, blocked OR deleted FROM games_player WHERE id IN ({marks})", [*by_key])
    return Roster(
        names={by_key[_key(key)]: name for key, name, _ in rows if name},
        barred=frozenset(by_key[_key(key)] for key, _, barred in rows if barred),
    )


def token_holder(digest: str) -> tuple[str, bool] | None:
    """The id of the player with this token, and whether they are blocked."""
    rows = _run("SELECT id, blocked FROM games_player WHERE token_digest = %s", [digest])
    if not rows:
        return None
    key = _key(rows[0][0])
    return f"{key[:8]}-{key[8:12]}-{key[12:16]}-{key[16:20]}-{key[20:]}", bool(rows[0][1])


def create(state: MatchState) -> None:
    setup = state.setup
    Match.objects.create(
        id=setup.id,
        code=setup.code,
        created_at=setup.created_at,
        players=setup.players,
        target=setup.target,
        visibility=setup.visibility,
        turn_seconds=setup.turn_seconds,
        **derived_columns(state),
    )


def append(before: MatchState, after: MatchState, new: Sequence[Entry]) -> None:
    """Store `new`, which leads from `before` to `after`. The caller holds the match's lock."""
    key = _key(after.setup.id)
    values: list[object] = []
    for entry in new:
        event = entry.event
        turn = event.turn if isinstance(event, MoveMade) else None
        values += key, entry.seq, entry.at, event.type, codec.EVENT_VERSION, turn, codec.encode_event(event)
    marks = ", ".join(["(%s, %s, %s, %s, %s, %s, %s)"] * len(new))
    _run(f"INSERT INTO games_event (match_id, seq, at, type, version, turn, data) VALUES {marks}", values)
    write_columns(after)
    if seat_rows(before) != seat_rows(after):
        write_seats(after)


def derived_columns(state: MatchState) -> dict[str, Any]:
    owed = due(state)
    return {
        "status": state.status,
        "seq": state.seq,
        "turn": state.turn,
        "changed_at": state.since,
        "duty": owed.duty if owed else "",
        "due_at": owed.at if owed else None,
        "snapshot": codec.encode_snapshot(state),
    }


def seat_rows(state: MatchState) -> list[tuple[int, str, bool, bool | None]]:
    """Number, player, open, won. Someone who walked out has not won, whatever the computer made of it."""
    finished, players = state.status == "finished", state.setup.players
    return [
        (
            number,
            seat.player,
            not (state.over or seat.left),
            side_of(number, players) == state.winner and not seat.left if finished else None,
        )
        for number, seat in enumerate(state.seats)
        if seat.player
    ]


def write_columns(state: MatchState) -> None:
    columns = derived_columns(state)
    assignments = ", ".join(f"{column} = %s" for column in columns)
    _run(f"UPDATE games_match SET {assignments} WHERE id = %s", [*columns.values(), _key(state.setup.id)])


def write_seats(state: MatchState) -> None:
    match, created_at = state.setup.id, state.setup.created_at
    Seat.objects.filter(match_id=match).delete()
    Seat.objects.bulk_create(
        Seat(match_id=match, number=number, player_id=player, match_created_at=created_at, open=open, won=won)
        for number, player, open, won in seat_rows(state)
    )


def _key(identifier: object) -> str:
    """A UUID as SQLite stores it, which PostgreSQL reads too."""
    return str(identifier).replace("-", "")


def _run(sql: str, values: Sequence[Any]) -> list[Any]:
    connection = connections["default"]
    adapt = connection.ops.adapt_datetimefield_value
    with connection.cursor() as cursor:
        cursor.execute(sql, [adapt(value) if isinstance(value, datetime) else value for value in values])
        return cursor.fetchall() if sql.startswith("SELECT") else []
