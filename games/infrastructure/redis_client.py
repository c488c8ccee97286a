"""The connection to Redis, which only ever makes things faster: every caller carries on without it."""

import logging
import time
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from django.conf import settings

if TYPE_CHECKING:
    from redis import Redis

T = TypeVar("T")

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 0.5
# After a failure Redis is left alone for this long, so that one request meets one timeout at most.
REST_SECONDS = 2.0

_resting_until = 0.0
_refusing_until = 0.0


def available() -> bool:
    return bool(settings.REDIS_URL) and not resting()


def resting() -> bool:
    return time.monotonic() < _resting_until


def troubled() -> bool:
    """Whether Redis has just failed, or has refused a command, as a full or read-only one does."""
    return time.monotonic() < max(_resting_until, _refusing_until)


def ask(question: Callable[["Redis"], T], blocks: float = 0) -> T | None:
    """The answer, or None if there is no Redis or it gives none. The command may wait `blocks` seconds."""
    global _resting_until, _refusing_until
    if not available():
        return None
    from redis import RedisError, ResponseError

    try:
        return question(_client(settings.REDIS_URL, TIMEOUT_SECONDS + blocks))
    except (RedisError, OSError) as error:
        if not troubled():
            log.warning("Redis cannot be used: %s", error)
        # A refusal comes at once, and a Redis that stores nothing still passes wake-ups on.
        if isinstance(error, ResponseError):
            _refusing_until = time.monotonic() + REST_SECONDS
        else:
            _resting_until = time.monotonic() + REST_SECONDS
        return None


def key(name: str) -> str:
    return f"septica:{name}"


def channel(name: str) -> str:
    """Channels, unlike keys, are shared by all the databases of a Redis."""
    number = _database_number(settings.REDIS_URL)
    return key(f"{name}:{number}" if number else name)


def fixed_options(timeout: float) -> dict[str, Any]:
    """These outrank the URL's, since the bounds on every wait rest on them."""
    return {
        "socket_timeout": timeout,
        "socket_connect_timeout": min(timeout, 2),
        "retry_on_timeout": False,
        "retry_on_error": [],
        "decode_responses": False,
        "protocol": 2,
    }


@cache
def _database_number(url: str) -> int:
    from redis.connection import parse_url

    return int(parse_url(url).get("db", 0))  # type: ignore[no-untyped-call]


@cache
def _client(url: str, timeout: float) -> "Redis":
    # Imported late: the embedded server never needs it, and it is slow to load.
    from redis import ConnectionPool, Redis
    from redis.backoff import NoBackoff
    from redis.connection import parse_url
    from redis.retry import Retry

    options = parse_url(url) | fixed_options(timeout)  # type: ignore[no-untyped-call]
    return Redis.from_pool(ConnectionPool(**options, retry=Retry(NoBackoff(), 0)))
