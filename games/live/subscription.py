"""Receiving wake-ups from Redis, on this process's own channel and on the one for all processes."""

import asyncio
import logging
import time
from collections.abc import Callable

from django.conf import settings

from games.infrastructure import redis_client
from games.live import wakeups

log = logging.getLogger(__name__)

# A connection that has been quiet for this long is pinged. If it stays quiet as long again, it is dead.
QUIET_SECONDS = 2


class Subscription:
    def __init__(self, on_wakeup: Callable[[str, int], None], on_connect: Callable[[], None]) -> None:
        self._on_wakeup, self._on_connect = on_wakeup, on_connect
        self._connected = False
        self._unsure_until = 0.0

    def may_have_missed(self) -> bool:
        """Say whether wake-ups may have been lost lately.

        Redis keeps no message for a subscriber that is away, and publishers pause after a failure.
        """
        unsure = not self._connected or asyncio.get_running_loop().time() < self._unsure_until
        return bool(settings.REDIS_URL) and (unsure or redis_client.troubled())

    async def run(self) -> None:
        from redis import RedisError

        while True:
            try:
                await self._listen()
            except (RedisError, OSError) as error:
                if self._connected:
                    log.warning("Lost the wake-ups from Redis: %s", error)
            self._connected = False
            await asyncio.sleep(0.5)

    async def _listen(self) -> None:
        from redis.asyncio import ConnectionPool, Redis
        from redis.asyncio.connection import parse_url
        from redis.asyncio.retry import Retry
        from redis.backoff import NoBackoff

        # Retries are off, because redis-py would subscribe again silently and the gap would go unnoticed.
        options = {**parse_url(settings.REDIS_URL), **redis_client.fixed_options(QUIET_SECONDS)}
        client = Redis.from_pool(ConnectionPool(**options, retry=Retry(NoBackoff(), 0)))
        async with client, client.pubsub() as channel:
            await channel.subscribe(wakeups.channel_of(wakeups.EVERYONE), wakeups.channel_of(wakeups.PROCESS))
            pinged, connected_at = False, time.monotonic()
            # A subscriber writes nothing, so only the process's other connections can notice a failover.
            while not redis_client.met_replica_since(connected_at):
                message = await channel.get_message(timeout=QUIET_SECONDS)
                if message is not None:
                    self._handle(message["type"], message["data"])
                elif pinged:
                    raise TimeoutError("no answer to a ping")
                else:
                    await channel.ping()
                pinged = message is None

    def _handle(self, kind: str, data: bytes) -> None:
        if kind == "subscribe":
            self._connected = True
            self._unsure_until = asyncio.get_running_loop().time() + 2 * redis_client.REST_SECONDS
            self._on_connect()
        elif kind == "message":
            for line in data.decode(errors="replace").splitlines():
                topic, _, seq = line.partition(" ")
                if seq.isdecimal():
                    self._on_wakeup(topic, int(seq))
