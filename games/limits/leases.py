"""The limit on a caller's open streams.

Each stream holds a lease in Redis, which its process renews. If the process dies, its leases expire.
"""

import secrets
import threading
from dataclasses import dataclass

from django.conf import settings

from games.errors import LimitReached
from games.infrastructure import redis_client

LEASE_SECONDS = 60
RENEW_SECONDS = 20

_TAKE = """
local now = redis.call('TIME')[1]
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
if redis.call('ZCARD', KEYS[1]) >= tonumber(ARGV[3]) then return 0 end
redis.call('ZADD', KEYS[1], now + ARGV[1], ARGV[2])
redis.call('EXPIRE', KEYS[1], ARGV[1])
return 1
"""
_RENEW = """
local ends = redis.call('TIME')[1] + ARGV[1]
for i, key in ipairs(KEYS) do
  redis.call('ZADD', key, ends, ARGV[i + 1])
  redis.call('EXPIRE', key, ARGV[1])
end
"""

_held: dict[str, set[str]] = {}
_lock = threading.Lock()


@dataclass(frozen=True)
class Lease:
    key: str
    id: str


def take(who: str, most: int) -> Lease | None:
    """Count one more stream, or raise LimitReached if the caller has `most`. Return None with limits off."""
    if not settings.RATE_LIMITS:
        return None
    lease = Lease(redis_client.key(f"streams:{who}"), secrets.token_hex(8))
    granted = redis_client.ask(lambda redis: redis.eval(_TAKE, 1, lease.key, LEASE_SECONDS, lease.id, most))
    with _lock:
        if granted == 0 or (granted is None and len(_held.get(lease.key, ())) >= most):
            raise LimitReached("streams", 5)
        _held.setdefault(lease.key, set()).add(lease.id)
    return lease


def give_back(lease: Lease) -> None:
    with _lock:
        _held[lease.key].discard(lease.id)
        if not _held[lease.key]:
            del _held[lease.key]
    redis_client.ask(lambda redis: redis.zrem(lease.key, lease.id))


def renew_all() -> None:
    with _lock:
        leases = [(key, id) for key, ids in _held.items() for id in ids]
    if leases:
        keys, ids = zip(*leases, strict=True)
        redis_client.ask(lambda redis: redis.eval(_RENEW, len(keys), *keys, LEASE_SECONDS, *ids))
