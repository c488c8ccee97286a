"""Whether the worker and the sweeper are doing their jobs. Other processes learn it through Redis."""

import time
from typing import Final, Literal

from games import metrics
from games.infrastructure import redis_client

Part = Literal["worker", "sweeper"]

PARTS: Final[tuple[Part, ...]] = ("worker", "sweeper")
STUCK_AFTER_SECONDS: Final = 10
# After a failure, no progress is recorded for this long. It is longer than the sweeper's longest pause, so
# work that fails every time never looks like progress.
FAILURE_LASTS_SECONDS: Final = 5

_last: dict[Part, float] = {}
_failing_until: dict[Part, float] = {}
_next_redis_write_at: dict[Part, float] = {}


def begin(part: Part) -> None:
    """Start tracking a part that runs in this process, and export the time since its last progress."""
    note(part)
    metrics.SINCE_PROGRESS.labels(part).set_function(lambda: time.monotonic() - _last[part])


def note(part: Part) -> None:
    """Record that the part has made progress, and tell Redis at most once a second."""
    now = time.monotonic()
    if now < _failing_until.get(part, 0):
        return
    _last[part] = now
    # This is also how an idle worker finds out that Redis takes no tasks.
    if now >= _next_redis_write_at.get(part, 0):
        _next_redis_write_at[part] = now + 1
        redis_client.ask(lambda redis: redis.set(_key(part), 1, ex=STUCK_AFTER_SECONDS))


def note_failure(part: Part) -> None:
    _failing_until[part] = time.monotonic() + FAILURE_LASTS_SECONDS


def stuck_here() -> list[Part]:
    """Return the parts of this process that have made no progress lately."""
    return [part for part, last in list(_last.items()) if time.monotonic() - last > STUCK_AFTER_SECONDS]


def missing_everywhere() -> list[Part] | None:
    """Return the parts that no process has reported lately, or None if Redis does not take a write."""
    seen = redis_client.ask(lambda redis: redis.set(_key("web"), 1, ex=1) and redis.mget(map(_key, PARTS)))
    return [part for part, alive in zip(PARTS, seen, strict=True) if not alive] if seen else None


def _key(part: str) -> str:
    return redis_client.key(f"alive:{part}")
