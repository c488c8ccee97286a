"""Who is online at a match. It is kept in the process and shared through Redis, never in the database."""

import threading
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from games.engine.match import MatchState
from games.infrastructure import redis_client

Visit = tuple[str, str]
"""A match's id and a player's."""

LINGER_SECONDS = 20
# Followers are told to Redis this often, so those of a process that dies go offline by themselves.
RENEW_SECONDS = LINGER_SECONDS // 2

_SHARE = "for _, key in ipairs(KEYS) do redis.call('SET', key, 1, 'EX', ARGV[1]) end"

_online_until: dict[Visit, float] = {}
_followers: Counter[Visit] = Counter()
_unshared: set[Visit] = set()
_lock = threading.Lock()


def seen(match_id: str, player: str) -> None:
    """An arrival is shared at once, and later requests with the next `share`: a move waits for no Redis."""
    visit = (match_id, player)
    if _note(visit):
        _tell([visit])


@contextmanager
def following(match_id: str, player: str | None) -> Iterator[None]:
    """For the event loop. It never waits: the request that began the following was `seen`."""
    if player is None:
        yield
        return
    visit = (match_id, player)
    with _lock:
        _followers[visit] += 1
    try:
        yield
    finally:
        _note(visit)
        with _lock:
            _unshared.add(visit)
            _followers[visit] -= 1
            if not _followers[visit]:
                del _followers[visit]


def share(*, renew: bool) -> None:
    """Call every second, with `renew` every RENEW_SECONDS and whenever Redis may have forgotten."""
    with _lock:
        visits = _unshared | _followers.keys() if renew else set(_unshared)
        _unshared.clear()
        if renew:
            now = time.time()
            for gone in [visit for visit, until in _online_until.items() if until <= now]:
                del _online_until[gone]
    _tell(visits)


def online_among(visits: Iterable[Visit]) -> set[Visit]:
    """While Redis is down, only those whom this process has met."""
    now, asked = time.time(), set(visits)
    online = {visit for visit in asked if _is_here(visit, now)}
    if others := list(asked - online):
        elsewhere = redis_client.ask(lambda redis: redis.mget([_key(visit) for visit in others]))
        online |= {visit for visit, found in zip(others, elsewhere or (), strict=False) if found}
    return online


def by_seat(state: MatchState) -> list[bool]:
    match_id = state.setup.id
    online = online_among((match_id, player) for player in state.people)
    return [(match_id, seat.player) in online if seat.player else seat.filled for seat in state.seats]


def _note(visit: Visit) -> bool:
    """Whether the player was not online in this process before."""
    now = time.time()
    with _lock:
        arrives = not _is_here(visit, now)
        _online_until[visit] = now + LINGER_SECONDS
        if not arrives and visit not in _followers:
            _unshared.add(visit)
    return arrives


def _is_here(visit: Visit, now: float) -> bool:
    return visit in _followers or _online_until.get(visit, 0) > now


def _tell(visits: Iterable[Visit]) -> None:
    if redis_client.available() and (keys := [_key(visit) for visit in visits]):
        redis_client.ask(lambda redis: redis.eval(_SHARE, len(keys), *keys, LINGER_SECONDS))


def _key(visit: Visit) -> str:
    return redis_client.key(f"online:{visit[0]}:{visit[1]}")
