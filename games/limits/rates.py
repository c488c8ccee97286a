"""Rate limits, named in `settings.RATES`. Each allows a count in a window that opens with the first use."""

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.conf import settings

from games.errors import LimitReached
from games.infrastructure import db_connection, redis_client

_COUNT = """
local used = redis.call('INCRBY', KEYS[1], ARGV[1])
if redis.call('PTTL', KEYS[1]) < 0 then redis.call('EXPIRE', KEYS[1], ARGV[2]) end
return {used, redis.call('PTTL', KEYS[1])}
"""
_MOST_WINDOWS = 200_000
# A large allowance is counted in the process, and sent to Redis only after each 1% of it. So a person who
# plays at a normal pace causes no call to Redis.
_LARGE_ALLOWANCE = 1000
_SHARED_IN_STEPS_OF = 0.01


@dataclass(slots=True)
class _Window:
    ends: float
    used: int = 0
    """The count of all processes together, as far as this one knows."""
    unshared: int = 0
    """The part of this process's own count that Redis has not been sent yet."""


_windows: dict[str, _Window] = {}
_lock = threading.Lock()


def spend(
    rate: str, who: str, amount: int = 1, *, behind_lock: bool = False, may_overdraw: bool = False
) -> None:
    """Count `amount` against a caller's allowance, and raise LimitReached if that goes over it.

    When the gateway runs a request again after a lock timeout, nothing is counted, because the first run
    already counted it. Pass `behind_lock` if this call comes after the request takes its locks: the first run
    never reached it, so it must count on a later run.

    With `may_overdraw`, the call is refused only if the allowance was used up before it.
    """
    if not settings.RATE_LIMITS or (db_connection.work.repeated and not behind_lock):
        return
    used, seconds_left = _count(rate, who, amount)
    if (used - amount + 1 if may_overdraw else used) > settings.RATES[rate][0]:
        raise LimitReached(rate, max(1, math.ceil(seconds_left)))


def refund(rate: str, who: str) -> None:
    if settings.RATE_LIMITS and not db_connection.work.repeated:
        _count(rate, who, -1)


@contextmanager
def guess(rate: str, who: str, wrong: type[Exception]) -> Iterator[None]:
    """Count an attempt only if it raises `wrong`.

    Every attempt is counted first and refunded afterwards, so that parallel attempts cannot exceed the limit.
    """
    spend(rate, who)
    try:
        yield
    except Exception as error:
        if not isinstance(error, wrong):
            refund(rate, who)
        raise
    refund(rate, who)


def _count(rate: str, who: str, amount: int) -> tuple[int, float]:
    """Add to the caller's count. Return the new count, and the seconds until its window ends."""
    most, seconds = settings.RATES[rate]
    key, now = redis_client.key(f"rate:{rate}:{who}"), time.monotonic()
    with _lock:
        window = _current_window(key, now, seconds)
        window.used += amount
        window.unshared += amount
        counted_here = window.used, window.ends - now
        if most >= _LARGE_ALLOWANCE and window.unshared < most * _SHARED_IN_STEPS_OF:
            return counted_here
        to_share, window.unshared = window.unshared, 0
    shared = redis_client.ask(lambda redis: redis.eval(_COUNT, 1, key, to_share, seconds))
    if not shared:
        return counted_here
    used, seconds_left = shared[0], shared[1] / 1000
    with _lock:
        window.used, window.ends = used + window.unshared, now + seconds_left
    return used, seconds_left


def _current_window(key: str, now: float, seconds: int) -> _Window:
    if key not in _windows or _windows[key].ends <= now:
        if len(_windows) >= _MOST_WINDOWS:
            for soonest in sorted(_windows, key=lambda each: _windows[each].ends)[: _MOST_WINDOWS // 2]:
                del _windows[soonest]
        _windows[key] = _Window(now + seconds)
    return _windows[key]
