"""Queueing tasks for the workers. A lost task only causes a delay, because the database knows what is due."""

import os
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from celery import Task
from django.conf import settings
from kombu.exceptions import OperationalError

from bots import queues, tasks
from games.engine.clock import due
from games.engine.match import MatchState
from games.infrastructure import redis_client
from games.matches.services import clocks
from games.models import Advice
from games.storage.match_update import MatchUpdate

# While no worker runs, the sweeper's repeats would fill Redis. So a queue is trimmed to this length.
LONGEST_QUEUE = 50_000
# Unfinished advice has no index, so only this many of the newest rows are searched. Advice that someone still
# waits for is recent.
NEWEST_ADVICE = 500

fallback = queues.LocalQueues[Callable[[], object]]()
"""The tasks that a worker runs without the broker, because Redis fails or has not delivered them."""
_fallback_process: int | None = None


class Job(NamedTuple):
    """A call of a task, and the queue that it belongs in."""

    task: "Task[Any, None]"
    arguments: tuple[Any, ...]
    queue: str


def turn_job(state: MatchState) -> Job:
    queue = queues.SEARCH if clocks.expert_is_on_turn(state) else queues.QUICK
    return Job(tasks.run_due_action, (state.setup.id, state.turn), queue)


def advice_job(advice_id: int) -> Job:
    return Job(tasks.advise, (advice_id,), queues.ADVICE)


def unfinished_advice_jobs() -> list[Job]:
    newest = Advice.objects.order_by("-id").values_list("id", "done")[:NEWEST_ADVICE]
    return [advice_job(advice_id) for advice_id, done in reversed(list(newest)) if not done]


def publish(job: Job) -> bool:
    """Queue a job, and return whether a worker will get it."""
    if not settings.REDIS_URL:
        job.task.apply_async(job.arguments, queue=job.queue)
        return True
    # `ask` does not even try while Redis is known to be down, so that no move waits for a timeout.
    if redis_client.ask(lambda _: _publish_to_redis(job)):
        return True
    return _fallback_process == os.getpid() and put_in_fallback(job)


def use_fallback() -> None:
    """Declare that this process, and not the processes that it forks, runs the tasks in `fallback`."""
    global _fallback_process
    _fallback_process = os.getpid()


def put_in_fallback(job: Job) -> bool:
    fallback.put(job.queue, partial(job.task.run, *job.arguments))
    return True


def trim_queues() -> bool:
    """Drop the oldest tasks of any queue that is too long. This sweeper job never has more work waiting."""
    redis_client.ask(lambda redis: [redis.ltrim(queue, 0, LONGEST_QUEUE - 1) for queue in queues.WEIGHTS])
    return False


def on_match_changed(before: MatchState | None, update: MatchUpdate, **_: Any) -> bool:
    """Queue a task if a computer's turn has just begun, and return whether one was queued.

    `before` is None if an operator asks to queue the due action again. Then a task is always queued.
    """
    turn = _computers_turn(update.state)
    wanted = before is None or (turn is not None and turn != _computers_turn(before))
    return wanted and publish(turn_job(update.state))


def on_advice_wanted(advice_id: int, **_: Any) -> None:
    publish(advice_job(advice_id))


def _computers_turn(state: MatchState) -> int | None:
    action = due(state)
    return state.turn if action and action.duty == "bot" else None


def _publish_to_redis(job: Job) -> bool:
    pool: Any = job.task.app.pool
    with pool.acquire(block=True) as connection:
        try:
            options: dict[str, Any] = {"queue": job.queue, "connection": connection}
            job.task.apply_async(job.arguments, **options)
        except OperationalError as error:
            # After a failover this connection may lead to the old primary, so the next task gets a new one.
            connection.collect(socket_timeout=redis_client.TIMEOUT_SECONDS)
            # kombu has wrapped redis-py's error, which is the one that `redis_client` understands.
            raise error.__cause__ or error from None
    return True
