"""Whether a worker is still compiling the expert player, which takes half a minute on a first start.

Meanwhile experts' turns and hints wait, and the health check does not count that as a fault.
"""

from multiprocessing.sharedctypes import RawValue

from games.infrastructure import redis_client

_KEY = redis_client.key("expert_warming_up")
_SHARED_FOR_SECONDS = 3

# This is shared memory, so that the processes of Celery's prefork pool see what their parent sets.
_warming_up = RawValue("b", False)


def set_warming_up(warming_up: bool) -> None:
    _warming_up.value = warming_up
    if warming_up:
        share()


def share() -> None:
    """Tell the other processes if this worker is warming up. Call it every second."""
    if warming_up_here():
        redis_client.ask(lambda redis: redis.set(_KEY, 1, ex=_SHARED_FOR_SECONDS))


def warming_up_here() -> bool:
    return bool(_warming_up.value)


def warming_up_anywhere() -> bool:
    return warming_up_here() or bool(redis_client.ask(lambda redis: redis.exists(_KEY)))
