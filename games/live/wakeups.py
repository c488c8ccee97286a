"""Wake-ups between processes: lines of "MATCH SEQ" on one Redis channel. No card goes through Redis."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from queue import SimpleQueue

from django.conf import settings

from games.storage import redis_link

log = logging.getLogger(__name__)

CHANNEL = "changes"
# A connection that has been quiet for this long is pinged; one that stays quiet as long again is dead.
QUIET_SECONDS = 2
# Every web process hears every message, so a busy process sends what it has gathered in this time as one.
GATHER_SECONDS = 0.01


class Publisher:
    """Sends from a thread of its own, so that no move waits for Redis. After a lull it sends at once."""

    def __init__(self) -> None:
        self._lines: SimpleQueue[str] = SimpleQueue()
        self._sender: threading.Thread | None = None
        self._starting = threading.Lock()

    def publish(self, match_id: str, seq: int) -> None:
        if not redis_link.available():
            return
        self._lines.put(f"{match_id} {seq}")
        with self._starting:
            if not (self._sender and self._sender.is_alive()):
                self._sender = threading.Thread(target=self._keep_sending, name="wakeups", daemon=True)
                self._sender.start()

    def _keep_sending(self) -> None:
        while True:
            self._send_gathered()
            time.sleep(GATHER_SECONDS)

    def _send_gathered(self) -> None:
        lines = [self._lines.get()]
        lines += [self._lines.get() for _ in range(self._lines.qsize())]
        redis_link.ask(lambda redis: redis.publish(redis_link.channel(CHANNEL), "\n".join(lines)))


publish = Publisher().publish


class Subscription:
    def __init__(self, learn: Callable[[str, int], None]) -> None:
        self._learn = learn
        self._connected = False
        self._in_doubt_until = 0.0

    def may_have_missed(self) -> bool:
        """Redis keeps no message for a subscriber that is away, and publishers rest after a failure."""
        in_doubt = not self._connected or asyncio.get_running_loop().time() < self._in_doubt_until
        return bool(settings.REDIS_URL) and in_doubt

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

        # No retries: redis-py would subscribe again silently, and the gap would go unnoticed.
        options = {**parse_url(settings.REDIS_URL), **redis_link.fixed_options(QUIET_SECONDS)}
        client = Redis.from_pool(ConnectionPool(**options, retry=Retry(NoBackoff(), 0)))
        async with client, client.pubsub() as channel:
            await channel.subscribe(redis_link.channel(CHANNEL))
            pinged = False
            while True:
                message = await channel.get_message(timeout=QUIET_SECONDS)
                if message is not None:
                    self._take(message["type"], message["data"])
                elif pinged:
                    raise TimeoutError("no answer to a ping")
                else:
                    await channel.ping()
                pinged = message is None

    def _take(self, kind: str, data: bytes) -> None:
        if kind == "subscribe":
            self._connected = True
            self._in_doubt_until = asyncio.get_running_loop().time() + 2 * redis_link.REST_SECONDS
        elif kind == "message":
            for line in data.decode(errors="replace").splitlines():
                match_id, _, seq = line.partition(" ")
                if seq.isdecimal():
                    self._learn(match_id, int(seq))
