"""Celery's broker: kombu's own Redis transport when there is a Redis, and otherwise queues in memory."""

from typing import Any, NamedTuple
from urllib.parse import quote, urlsplit

TIMEOUT_SECONDS = 0.5


class Broker(NamedTuple):
    url: str
    transport: str | None = None
    options: dict[str, Any] = {}
    tls: dict[str, Any] | None = None


def for_redis_url(redis_url: str) -> Broker:
    """Translate REDIS_URL for kombu, which takes none of redis-py's parameters in a URL."""
    if not redis_url:
        return Broker("memory://localhost", "septica_server.memory_transport:Transport")
    from redis.connection import parse_url

    given: dict[str, Any] = parse_url(redis_url)  # type: ignore[no-untyped-call]
    parts = urlsplit(redis_url)
    user, password = (quote(given.get(name, ""), safe="") for name in ("username", "password"))
    login = f"{user}:{password}@" if user or password else ""
    url = f"{parts.scheme}://{login}{parts.netloc.rpartition('@')[2]}/{given.get('db', 0)}"
    options = {
        # The database knows what is due, so a task that a worker has taken need not be remembered in Redis.
        "ack_emulation": False,
        "queue_order_strategy": "bots.queues:WeightedOrder",
        "priority_steps": [0],
        # A move must never wait long for Redis.
        "socket_timeout": TIMEOUT_SECONDS,
        "socket_connect_timeout": TIMEOUT_SECONDS,
        "max_retries": 0,
        # A worker notices within twice this many seconds that its connection has gone silent.
        "health_check_interval": 5,
    }
    # By default kombu accepts any certificate, so we require a valid one unless the URL says otherwise.
    tls = {"ssl_cert_reqs": "required"} | {name: given[name] for name in given if name.startswith("ssl_")}
    return Broker(url, None, options, tls if parts.scheme == "rediss" else None)
