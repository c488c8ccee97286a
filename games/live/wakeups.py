"""Sending wake-ups to other processes. Each is a line of "TOPIC SEQ", where only a match has a SEQ above 0.

Redis keeps the set of processes that listen to each topic, and a line goes only to their channels. So the
traffic grows with the moves, and not with the number of processes. No card goes through Redis.
"""

import os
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
# It gathers for longer once no other process has received any of its wake-ups for UNHEARD_AFTER_SECONDS. That
# is usual under match affinity, which sends a match's moves and its listeners to the same process.
GATHER_UNHEARD_SECONDS = 0.1
UNHEARD_AFTER_SECONDS = 5
REGISTRATION_SECONDS = 120
# If there is no other web process, nothing is sent for this long. A process that starts meanwhile misses
# nothing, because it polls the database during its first seconds.
ALONE_SECONDS = 1

# A channel without a subscriber belongs to a dead process, so that process is unregistered.
_PUBLISH = """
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
_REGISTER = """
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

Wakeup = tuple[str, int]
Job = Callable[[], object]

_queue: SimpleQueue[Wakeup | Job] = SimpleQueue()
_starting = threading.Lock()
_sender: threading.Thread | None = None
_alone_until = 0.0


def _renew_process_name() -> None:
    """A server that forks after loading the application would give all its processes the same name."""
    global PROCESS
    PROCESS = secrets.token_hex(6)


os.register_at_fork(after_in_child=_renew_process_name)


def publish(topic: str, seq: int = 0) -> None:
    """Wake the other processes that listen to this topic."""
    if time.monotonic() >= _alone_until:
        _enqueue((topic, seq))


def broadcast(topics: Collection[str]) -> None:
    """Wake every process. Use it for topics so rare that tracking listeners would cost more."""
    lines = "\n".join(f"{topic} 0" for topic in topics)
    _enqueue(lambda: redis_client.ask(lambda redis: redis.publish(channel_of(EVERYONE), lines)))


def register(topics: Collection[str], dropped: Collection[str], then: Callable[[bool], object]) -> None:
    """Register this process as a listener of `topics` for REGISTRATION_SECONDS, and no longer of `dropped`.

    `then` is called on any thread, with whether Redis accepted it.
    """
    keys = [_listeners_of(topic) for topic in (*topics, *dropped)]

    def job() -> None:
        values = (*keys, PROCESS, str(REGISTRATION_SECONDS), str(len(topics)))
        then(bool(redis_client.ask(lambda redis: redis.eval(_REGISTER, len(keys), *values))))

    if not _enqueue(job):
        then(False)


def channel_of(process: str) -> str:
    return f"{redis_client.channel('changes')}:{process}"


def _enqueue(item: Wakeup | Job) -> bool:
    """Queue this for the sending thread, so that no move waits. Return False if Redis is absent or down."""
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
        if _send(dict.fromkeys(item for item in gathered if isinstance(item, tuple))):
            heard_at = time.monotonic()
        for job in filter(callable, gathered):
            job()
        if time.monotonic() - counted_at >= ALONE_SECONDS:
            counted_at = time.monotonic()
            _note_if_alone(counted_at)
        unheard = time.monotonic() - heard_at > UNHEARD_AFTER_SECONDS
        time.sleep(GATHER_UNHEARD_SECONDS if unheard else GATHER_SECONDS)


def _note_if_alone(now: float) -> None:
    """Pause publishing if no other process subscribes to the channel for all processes."""
    global _alone_until
    subscribers: Any = redis_client.ask(
        lambda redis: redis.pubsub_numsub(channel_of(EVERYONE), channel_of(PROCESS))
    )
    if subscribers and subscribers[0][1] == subscribers[1][1]:
        _alone_until = now + ALONE_SECONDS


def _send(batch: Collection[Wakeup]) -> bool:
    """Publish the wake-ups, and say whether another process received any of them."""
    keys = [_listeners_of(topic) for topic, _ in batch]
    values = (*keys, channel_of(""), PROCESS, *(f"{topic} {seq}" for topic, seq in batch))
    return bool(keys and redis_client.ask(lambda redis: redis.eval(_PUBLISH, len(keys), *values)))


def _listeners_of(topic: str) -> str:
    return redis_client.key(f"listeners:{topic}")
