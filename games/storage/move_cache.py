"""The matches in which a person has just moved through this process, so that the next move needs no read.

What is kept is only a guess: another process may have changed the match, revoked a token or renamed a player
since. So a move decided on it is stored only if `Recalled.proof` holds, in the statement that stores it, and
nothing else may be answered from it. Only PostgreSQL gains by this: a read of SQLite is no round trip.
"""

import threading
from collections import OrderedDict
from collections.abc import Mapping
from typing import Any, Final, NamedTuple

from django.utils import timezone

from games.engine.match import MatchState
from games.storage import rosters
from games.storage.credentials import IS_LIVE, Caller
from games.storage.match_update import MatchUpdate, Roster

# More than one process has the time to serve. About 8 KB each.
MOST_MATCHES: Final = 5000

_STILL_SO = (
    " AND changed_at = %s"
    f" AND EXISTS (SELECT 1 FROM games_device d WHERE d.token_digest = %s AND d.player_id = %s AND {IS_LIVE})"
)
# One for each player: given a join, the planner reads the whole table while that is small.
_SAME_PLAYER = f" AND (SELECT {rosters.AS_TEXT} FROM games_player p WHERE p.id = %s) = %s"


class Proof(NamedTuple):
    """More conditions on a match's row, each beginning with AND."""

    conditions: str
    values: tuple[Any, ...]


NO_PROOF: Final = Proof("", ())


class Seated(NamedTuple):
    """A match, and the person at it who holds a token."""

    current: MatchUpdate
    caller: Caller
    token_digest: str
    players: Mapping[str, str]
    """Everyone's `rosters.AS_TEXT`, by id. Empty on SQLite."""


class Recalled(Seated):
    """As it was when this process last knew."""

    __slots__ = ()

    def proof(self) -> Proof:
        # The time as well as `seq`, which another history could reach after a restore or a failover.
        values = (self.current.state.since, self.token_digest, self.caller.id, timezone.now())
        return Proof(_STILL_SO + _SAME_PLAYER * len(self.players), sum(self.players.items(), values))


class _Kept(NamedTuple):
    state: MatchState
    roster: Roster
    players: Mapping[str, str]
    devices: Mapping[str, tuple[str, str]]
    """By player, the token's digest and the device with which they last moved."""


_kept: OrderedDict[str, _Kept] = OrderedDict()
_lock = threading.Lock()


def keep(mover: Seated, state: MatchState) -> None:
    """`state` is what the move led to."""
    match_id, caller = state.setup.id, mover.caller
    with _lock:
        old = _kept.pop(match_id, None)
        if not state.over and mover.players.keys() == set(state.people):
            devices = {**(old.devices if old else {}), caller.id: (mover.token_digest, caller.device)}
            _kept[match_id] = _Kept(state, mover.current.roster, mover.players, devices)
            if len(_kept) > MOST_MATCHES:
                _kept.popitem(last=False)


def catch_up(state: MatchState) -> None:
    """With what a listener has read, such as a computer's move."""
    with _lock:
        if kept := _kept.get(state.setup.id):
            if state.over or kept.players.keys() != set(state.people):
                del _kept[state.setup.id]
            elif state.seq > kept.state.seq:
                _kept[state.setup.id] = kept._replace(state=state)


def recall(match_id: str, token_digest: str) -> Recalled | None:
    """Only for the person who was to move. Anyone else's move shows that the match has gone on elsewhere."""
    kept = _kept.get(match_id)
    if kept is None or (seat := kept.state.seat_on_turn) is None:
        return None
    player = kept.state.seats[seat].player
    if player is None or player not in kept.devices or player in kept.roster.barred:
        return None
    digest, device = kept.devices[player]
    if digest != token_digest:
        return None
    caller = Caller(player, device, kept.roster.apps.get(player))
    return Recalled(MatchUpdate(kept.state, kept.roster), caller, token_digest, kept.players)


def forget(match_id: str) -> None:
    with _lock:
        _kept.pop(match_id, None)
