"""The connection to Redis. Redis only makes things faster, so every caller can carry on without it."""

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
# After a failure we leave Redis alone for this long, so that one request meets one timeout at most.
REST_SECONDS = 2.0
# A Redis that stays read-only must not cost a new connection for every command.
RECONNECT_SECONDS = 1.0

_resting_until = 0.0
_refusing_until = 0.0
_reconnected_at = float("-inf")


def available() -> bool:
    return bool(settings.REDIS_URL) and not resting()


def resting() -> bool:
    """Say whether Redis has just failed to answer, and so is not being asked."""
    return time.monotonic() < _resting_until


def troubled() -> bool:
    """Say whether Redis has just failed, or has refused a command, as a full or read-only one does."""
    return time.monotonic() < max(_resting_until, _refusing_until)


def met_replica_since(moment: float) -> bool:
    """Say whether a command has reached a replica since this `time.monotonic()`.

    If so, there was a failover, and a connection opened at that time may still lead to the old primary.
    """
    return _reconnected_at > moment


def ask(question: Callable[["Redis"], T], blocks: float = 0) -> T | None:
    """Call `question` with a Redis client and return its result, or None if Redis is absent or fails.

    For a blocking command, `blocks` is the number of seconds to add to the socket's timeout.
    """
    global _resting_until, _refusing_until
    if not available():
        return None
    from redis import RedisError, ResponseError

    client = _client(settings.REDIS_URL, TIMEOUT_SECONDS + blocks)
    try:
        return question(client)
    except (RedisError, OSError) as error:
        if not troubled():
            log.warning("Redis cannot be used: %s", error)
        # A refused command costs no waiting, and a full or read-only Redis still delivers wake-ups. So we
        # stop using Redis only if it does not answer.
        if isinstance(error, ResponseError):
            _refusing_until = time.monotonic() + REST_SECONDS
        else:
            _resting_until = time.monotonic() + REST_SECONDS
        if _comes_from_replica(error):
            _reconnect(client)
        return None


def key(name: str) -> str:
    return f"septica:{name}"


def channel(name: str) -> str:
    """Name a channel. It holds the database's number, because all the databases of a Redis share channels."""
    number = _database_number(settings.REDIS_URL)
    return key(f"{name}:{number}" if number else name)


def fixed_options(timeout: float) -> dict[str, Any]:
    """Return the connection options that override REDIS_URL's, so that no call can wait without limit."""
    return {
        "socket_timeout": timeout,
        "socket_connect_timeout": min(timeout, 2),
        "retry_on_timeout": False,
        "retry_on_error": [],
        "decode_responses": False,
        "protocol": 2,
    }


def _comes_from_replica(error: Exception) -> bool:
    from redis.exceptions import MasterDownError, ReadOnlyError

    return isinstance(error, ReadOnlyError | MasterDownError)


def _reconnect(client: "Redis") -> None:
    """Close the idle connections, which after a failover still lead to the old primary."""
    global _reconnected_at
    if time.monotonic() - _reconnected_at >= RECONNECT_SECONDS:
        _reconnected_at = time.monotonic()
        client.connection_pool.disconnect(inuse_connections=False)


@cache
def _database_number(url: str) -> int:
    from redis.connection import parse_url

    return int(parse_url(url).get("db", 0))  # type: ignore[no-untyped-call]


@cache
def _client(url: str, timeout: float) -> "Redis":
    # We import redis-py late, because it is slow to load and the embedded server never needs it.
    from redis import ConnectionPool, Redis
    from redis.backoff import NoBackoff
    from redis.connection import parse_url
    from redis.retry import Retry

    options = parse_url(url) | fixed_options(timeout)  # type: ignore[no-untyped-call]
    return Redis.from_pool(ConnectionPool(**options, retry=Retry(NoBackoff(), 0)))
