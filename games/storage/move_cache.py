"""The move cache: it lets a person's move be decided and stored with no read of the database.

A web process keeps the state that each move led to, and the tokens of those who moved. An entry is only a
guess, because another process may since have changed the match, revoked a token or renamed a player. So:

1. `store.load_for` answers from the cache only inside `run_verified`.
2. The statement that then stores the move also checks that the entry is still true.
3. Unless that statement succeeded, `run_verified` throws the result away and runs again on a fresh read.

Nothing has to tell a process of a change, and no answer rests on the cache alone. The cache is used only on
PostgreSQL, because a read of SQLite costs no round trip.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable, Mapping
from typing import Any, Final, NamedTuple, TypeVar

from django.utils import timezone

from games.engine.match import MatchState
from games.storage import rosters
from games.storage.credentials import IS_LIVE, Caller
from games.storage.match_update import MatchUpdate, Roster

T = TypeVar("T")

# An entry takes about 8 KB. This is more matches than one process has the time to serve.
MOST_MATCHES: Final = 5000

# The time is compared as well as `seq`, because another history can reach the same `seq` after a failover.
_SAME_MATCH_AND_TOKEN = (
    " AND changed_at = %s"
    f" AND EXISTS (SELECT 1 FROM games_device d WHERE d.token_digest = %s AND d.player_id = %s AND {IS_LIVE})"
)
# Each player gets a subquery. Given a join, the planner would read the whole table while that is small.
_SAME_PLAYER = " AND (SELECT ROW({columns})::text FROM games_player p WHERE p.id = %s) = %s"


class Seated(NamedTuple):
    """A match, and the person seated at it who sent the token."""

    current: MatchUpdate
    caller: Caller
    token_digest: str
    players: Mapping[str, str]
    """Each player's roster columns as one text, by id. It is empty on SQLite."""


class _Entry(NamedTuple):
    state: MatchState
    roster: Roster
    players: Mapping[str, str]
    devices: Mapping[str, tuple[str, str]]
    """By player, the digest of the token and the id of the device with which they last moved."""


class _OutOfDate(BaseException):
    """Aborts a run whose cache entry was stale. It is a BaseException, so that DRF does not handle it."""


class _Run(threading.local):
    """What this thread's call of `run_verified` has done so far."""

    active = False
    may_use_cache = False
    seated: Seated | None = None
    unverified = False


_entries: OrderedDict[str, _Entry] = OrderedDict()
_lock = threading.Lock()
_run = _Run()


def run_verified(work: Callable[[], T]) -> T:
    """Call `work` with the cache on. If its result rests on an unverified entry, call it again without."""
    _run.active = _run.may_use_cache = True
    try:
        try:
            result = work()
            if not _run.unverified:
                return result
        except _OutOfDate:
            pass
        if _run.seated:
            forget(_run.seated.current.state.setup.id)
        _run.may_use_cache = _run.unverified = False
        return work()
    finally:
        _run.active = _run.may_use_cache = _run.unverified = False
        _run.seated = None


def load(match_id: str, token_digest: str, read: Callable[[], Seated | None]) -> Seated | None:
    """Return the match and the caller from the cache. Call `read` on a miss, or if the cache is off."""
    if not _run.active:
        return read()
    cached = _find(match_id, token_digest) if _run.may_use_cache else None
    _run.unverified |= cached is not None
    _run.seated = cached or read()
    return _run.seated


def conditions() -> tuple[str, tuple[Any, ...]]:
    """Return the WHERE conditions, and their values, with which a match's UPDATE verifies the cache entry."""
    if not (_run.unverified and (seated := _run.seated)):
        return "", ()
    same_players = _SAME_PLAYER.format(columns=rosters.columns()) * len(seated.players)
    values = (seated.current.state.since, seated.token_digest, seated.caller.id, timezone.now())
    return _SAME_MATCH_AND_TOKEN + same_players, sum(seated.players.items(), values)


def start_again_if_unverified() -> None:
    """End this run of `run_verified` at once if it rests on an entry that nothing has verified."""
    if _run.unverified:
        raise _OutOfDate


def after_write(state: MatchState, stored: bool) -> None:
    """Cache `state` if it was stored. If a write based on a cache entry failed, abort the run."""
    if not stored:
        start_again_if_unverified()
    _run.unverified = False
    if stored and _run.seated and _run.seated.current.state.setup.id == state.setup.id:
        _keep(_run.seated, state)


def catch_up(state: MatchState) -> None:
    """Update a match's entry with a state that a stream has read, such as the one after a computer's move."""
    with _lock:
        if entry := _entries.get(state.setup.id):
            if state.over or entry.players.keys() != set(state.people):
                del _entries[state.setup.id]
            elif state.seq > entry.state.seq:
                _entries[state.setup.id] = entry._replace(state=state)


def forget(match_id: str) -> None:
    with _lock:
        _entries.pop(match_id, None)


def _keep(mover: Seated, state: MatchState) -> None:
    match_id, caller = state.setup.id, mover.caller
    with _lock:
        old = _entries.pop(match_id, None)
        if not state.over and mover.players.keys() == set(state.people):
            devices = {**(old.devices if old else {}), caller.id: (mover.token_digest, caller.device)}
            _entries[match_id] = _Entry(state, mover.current.roster, mover.players, devices)
            if len(_entries) > MOST_MATCHES:
                _entries.popitem(last=False)


def _find(match_id: str, token_digest: str) -> Seated | None:
    """Return the cached match and caller, but only if the token is that of the person on turn.

    A move by anyone else suggests that another process has changed the match, so the entry is stale.
    """
    entry = _entries.get(match_id)
    if entry is None or (seat := entry.state.seat_on_turn) is None:
        return None
    player = entry.state.seats[seat].player
    if player is None or player not in entry.devices or player in entry.roster.barred:
        return None
    digest, device = entry.devices[player]
    if digest != token_digest:
        return None
    caller = Caller(player, device, entry.roster.apps.get(player))
    return Seated(MatchUpdate(entry.state, entry.roster), caller, token_digest, entry.players)
