"""Who is online at a match. Each process keeps this in memory and shares it through Redis.

A player is online while they have a stream or a long poll open, and for LINGER_SECONDS after that or after
their last request about the match. None of this touches the database.
"""

import threading
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from games.engine.match import MatchState
from games.infrastructure import redis_client

Visit = tuple[str, str]
"""A match's id and a player's id."""

NO_MATCH = "00000000-0000-0000-0000-000000000000"
"""Someone who follows their activity is online at no table. Their visit has this in place of a match."""

LINGER_SECONDS = 20
# A process tells Redis of its followers this often. If it dies, they go offline by themselves.
RENEW_SECONDS = LINGER_SECONDS // 2

# Redis holds one sorted set of all visits. A visit's score is the time, by Redis's clock, at which it ends.
_KEY = redis_client.key("online")
_NOW = "local time = redis.call('TIME') local now = time[1] + time[2] / 1e6\n"
_SHARE = f"""{_NOW}
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
for i = 2, #ARGV do redis.call('ZADD', KEYS[1], now + ARGV[1], ARGV[i]) end
redis.call('EXPIRE', KEYS[1], ARGV[1])
"""
_ONLINE_AMONG = f"""{_NOW}
local online = {{}}
for _, visit in ipairs(ARGV) do
  if tonumber(redis.call('ZSCORE', KEYS[1], visit) or 0) > now then table.insert(online, visit) end
end
return online
"""
_ALL_ONLINE = f"{_NOW} return redis.call('ZRANGEBYSCORE', KEYS[1], now, '+inf')"

_online_until: dict[Visit, float] = {}
_followers: Counter[Visit] = Counter()
_unshared: set[Visit] = set()
_lock = threading.Lock()


def seen(match_id: str, player: str) -> None:
    """Record a player's request about a match.

    Only their arrival goes to Redis at once. Later requests wait for `share`, so no move waits for Redis.
    """
    visit = (match_id, player)
    if _record(visit):
        _send_to_redis([visit])


@contextmanager
def following(match_id: str, player: str | None) -> Iterator[None]:
    """Keep a player online during a stream or a long poll.

    This runs on the event loop, so it must not call Redis. The request's view has already called `seen`.
    """
    if player is None:
        yield
        return
    visit = (match_id, player)
    with _lock:
        _followers[visit] += 1
    try:
        yield
    finally:
        _record(visit)
        with _lock:
            _unshared.add(visit)
            _followers[visit] -= 1
            if not _followers[visit]:
                del _followers[visit]


def share(*, renew: bool) -> None:
    """Send Redis the visits since the last call, and with `renew` all followers too.

    Call it every second. Renew every RENEW_SECONDS, and whenever Redis may have lost its data.
    """
    with _lock:
        visits = _unshared | _followers.keys() if renew else set(_unshared)
        _unshared.clear()
        if renew:
            now = time.time()
            for gone in [visit for visit, until in _online_until.items() if until <= now]:
                del _online_until[gone]
    _send_to_redis(visits)


def online_among(visits: Iterable[Visit]) -> set[Visit]:
    """Return those of the visits that are online. While Redis is down, only this process's are known."""
    now, asked = time.time(), set(visits)
    online = {visit for visit in asked if _is_online_here(visit, now)}
    if others := asked - online:
        online |= _read_from_redis(_ONLINE_AMONG, others)
    return online


def all_online() -> set[Visit]:
    """Return every visit that is online. While Redis is down, only this process's are known."""
    now = time.time()
    with _lock:
        here = {visit for visit, until in _online_until.items() if until > now} | _followers.keys()
    return here | _read_from_redis(_ALL_ONLINE, ())


def by_seat(state: MatchState) -> list[bool]:
    """Say for each seat whether it is online. A computer's always is."""
    match_id = state.setup.id
    online = online_among((match_id, player) for player in state.people)
    return [(match_id, seat.player) in online if seat.player else seat.filled for seat in state.seats]


def _record(visit: Visit) -> bool:
    """Keep the visit online for LINGER_SECONDS, and say whether it is new to this process."""
    now = time.time()
    with _lock:
        is_new = not _is_online_here(visit, now)
        _online_until[visit] = now + LINGER_SECONDS
        if not is_new and visit not in _followers:
            _unshared.add(visit)
    return is_new


def _is_online_here(visit: Visit, now: float) -> bool:
    return visit in _followers or _online_until.get(visit, 0) > now


def _send_to_redis(visits: Iterable[Visit]) -> None:
    if redis_client.available() and (members := [":".join(visit) for visit in visits]):
        redis_client.ask(lambda redis: redis.eval(_SHARE, 1, _KEY, LINGER_SECONDS, *members))


def _read_from_redis(script: str, visits: Iterable[Visit]) -> set[Visit]:
    members: Any = redis_client.ask(lambda redis: redis.eval(script, 1, _KEY, *map(":".join, visits)))
    parts = (member.decode().partition(":") for member in members or ())
    return {(match_id, player) for match_id, _, player in parts}
