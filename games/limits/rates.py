"""Rates: so many in a window that opens with the first. `settings.RATES` names them."""

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings

from games import redis_link
from games.errors import LimitReached

_COUNT = """
local used = redis.call('INCRBY', KEYS[1], ARGV[1])
if redis.call('PTTL', KEYS[1]) < 0 then redis.call('EXPIRE', KEYS[1], ARGV[2]) end
return {used, redis.call('PTTL', KEYS[1])}
"""
_MOST_WINDOWS = 200_000

_windows: dict[str, tuple[int, float]] = {}
_lock = threading.Lock()


def spend(rate: str, who: str, amount: int = 1) -> None:
    if not settings.RATE_LIMITS:
        return
    used, seconds_left = _count(rate, who, amount)
    if used > settings.RATES[rate][0]:
        raise LimitReached(rate, max(1, math.ceil(seconds_left)))


def refund(rate: str, who: str) -> None:
    if settings.RATE_LIMITS:
        _count(rate, who, -1)


@contextmanager
def guess(rate: str, who: str, wrong: type[Exception]) -> Iterator[None]:
    """Count only attempts that raise `wrong`. They are paid in advance, so parallel ones gain nothing."""
    spend(rate, who)
    try:
        yield
    except Exception as error:
        if not isinstance(error, wrong):
            refund(rate, who)
        raise
    refund(rate, who)


def _count(rate: str, who: str, amount: int) -> tuple[int, float]:
    key, seconds = redis_link.key(f"rate:{rate}:{who}"), settings.RATES[rate][1]
    if shared := redis_link.ask(lambda redis: redis.eval(_COUNT, 1, key, amount, seconds)):
        return shared[0], shared[1] / 1000
    now = time.monotonic()
    with _lock:
        used, ends = _windows.get(key, (0, now))
        if ends <= now:
            used, ends = 0, now + seconds
        _windows[key] = used + amount, ends
        if len(_windows) > _MOST_WINDOWS:
            for soonest in sorted(_windows, key=lambda each: _windows[each][1])[: _MOST_WINDOWS // 2]:
                del _windows[soonest]
    return used + amount, ends - now
