"""Wake-ups between processes: lines of "TOPIC SEQ", where a topic is a match's id or a name like `inbox:ID`.

Redis keeps the set of processes that listen to each topic, and a line goes only to their channels. So the
traffic grows with the moves, and not with the number of processes. No card goes through Redis.
"""

import secrets
import threading
import time
from collections.abc import Callable, Collection
from queue import SimpleQueue
from typing import Any

from games.infrastructure import redis_client

PROCESS = secrets.token_hex(6)
EVERYONE = "all"
# A busy process sends what it has gathered in this time as one command.
GATHER_SECONDS = 0.01
# And in this time, once no other process has listened to its news for a while, as when matches are at home.
GATHER_UNHEARD_SECONDS, UNHEARD_AFTER_SECONDS = 0.1, 5
LISTEN_SECONDS = 120
# With no other web process, nothing is sent for this long. One that starts asks the database for longer.
ALONE_SECONDS = 1

# A channel that nobody hears is a dead process's.
_TELL = """
local lines, keys, heard = {}, {}, 0
for i, key in ipairs(KEYS) do
  for _, process in ipairs(redis.call('SMEMBERS', key)) do
    if process ~= ARGV[2] then
      lines[process], keys[process] = lines[process] or {}, keys[process] or {}
      table.insert(lines[process], ARGV[i + 2])
      table.insert(keys[process], key)
    end
  end
end
for process, own in pairs(lines) do
  if redis.call('PUBLISH', ARGV[1] .. process, table.concat(own, '\\n')) == 0 then
    for _, key in ipairs(keys[process]) do redis.pcall('SREM', key, process) end
  else
    heard = 1
  end
end
return heard
"""
_LISTEN = """
for i, key in ipairs(KEYS) do
  if i <= tonumber(ARGV[3]) then
    redis.call('SADD', key, ARGV[1])
    redis.call('EXPIRE', key, ARGV[2])
  else
    redis.call('SREM', key, ARGV[1])
  end
end
return 1
"""

News = tuple[str, int]
Errand = Callable[[], object]

_queue: SimpleQueue[News | Errand] = SimpleQueue()
_starting = threading.Lock()
_sender: threading.Thread | None = None
_alone_until = 0.0


def publish(topic: str, seq: int = 0) -> None:
    if time.monotonic() >= _alone_until:
        _later((topic, seq))


def broadcast(topics: Collection[str]) -> None:
    """To every process: for news so rare that keeping track of its listeners would cost more."""
    lines = "\n".join(f"{topic} 0" for topic in topics)
    _later(lambda: redis_client.ask(lambda redis: redis.publish(channel_of(EVERYONE), lines)))


def listen(topics: Collection[str], dropped: Collection[str], then: Callable[[bool], object]) -> None:
    """For LISTEN_SECONDS. `then` is told whether Redis took it, on any thread."""
    keys = [_listeners_of(topic) for topic in (*topics, *dropped)]

    def errand() -> None:
        values = (*keys, PROCESS, str(LISTEN_SECONDS), str(len(topics)))
        then(bool(redis_client.ask(lambda redis: redis.eval(_LISTEN, len(keys), *values))))

    if not _later(errand):
        then(False)


def channel_of(process: str) -> str:
    return f"{redis_client.channel('changes')}:{process}"


def _later(item: News | Errand) -> bool:
    """A thread of its own does it, so that no move waits for Redis. After a lull it does so at once."""
    global _sender
    if not redis_client.available():
        return False
    _queue.put(item)
    with _starting:
        if not (_sender and _sender.is_alive()):
            _sender = threading.Thread(target=_keep_sending, name="wakeups", daemon=True)
            _sender.start()
    return True


def _keep_sending() -> None:
    counted_at, heard_at = 0.0, time.monotonic()
    while True:
        gathered = [_queue.get()]
        gathered += [_queue.get() for _ in range(_queue.qsize())]
        if _tell(dict.fromkeys(item for item in gathered if isinstance(item, tuple))):
            heard_at = time.monotonic()
        for errand in filter(callable, gathered):
            errand()
        if time.monotonic() - counted_at >= ALONE_SECONDS:
            counted_at = time.monotonic()
            _note_if_alone(counted_at)
        unheard = time.monotonic() - heard_at > UNHEARD_AFTER_SECONDS
        time.sleep(GATHER_UNHEARD_SECONDS if unheard else GATHER_SECONDS)


def _note_if_alone(now: float) -> None:
    global _alone_until
    hearers: Any = redis_client.ask(
        lambda redis: redis.pubsub_numsub(channel_of(EVERYONE), channel_of(PROCESS))
    )
    if hearers and hearers[0][1] == hearers[1][1]:
        _alone_until = now + ALONE_SECONDS


def _tell(news: Collection[News]) -> bool:
    """Whether another process heard any of it."""
    keys = [_listeners_of(topic) for topic, _ in news]
    values = (*keys, channel_of(""), PROCESS, *(f"{topic} {seq}" for topic, seq in news))
    return bool(keys and redis_client.ask(lambda redis: redis.eval(_TELL, len(keys), *values)))


def _listeners_of(topic: str) -> str:
    return redis_client.key(f"listeners:{topic}")
