"""The connection to Redis, which only ever makes things faster: every caller carries on without it."""

import logging
import time
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from django.conf import settings

if TYPE_CHECKING:
    from redis import Redis

T = TypeVar("T")

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 0.5
# After a failure Redis is left alone for this long, so that one request meets one timeout at most.
REST_SECONDS = 2.0

_resting_until = 0.0


def available() -> bool:
    return bool(settings.REDIS_URL) and not resting()


def resting() -> bool:
    return time.monotonic() < _resting_until


def report_failure(error: Exception) -> None:
    global _resting_until
    if not resting():
        log.warning("Redis cannot be reached: %s", error)
    _resting_until = time.monotonic() + REST_SECONDS


def ask(question: Callable[["Redis"], T]) -> T | None:
    """The answer, or None if there is no Redis or it is down."""
    if not available():
        return None
    from redis import RedisError

    try:
        return question(_client(settings.REDIS_URL))
    except (RedisError, OSError) as error:
        report_failure(error)
        return None


def key(name: str) -> str:
    return f"septica:{name}"


@cache
def _client(url: str) -> "Redis":
    # Imported late: the embedded server never needs it, and it is slow to load.
    from redis import Redis
    from redis.backoff import NoBackoff
    from redis.retry import Retry

    return Redis.from_url(
        url,
        socket_timeout=TIMEOUT_SECONDS,
        socket_connect_timeout=TIMEOUT_SECONDS,
        retry=Retry(NoBackoff(), 0),
        protocol=2,
    )
