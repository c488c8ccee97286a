"""Queueing work for the workers. A task is only the fast way: the database knows what is due."""

from typing import Any

from celery import Task
from kombu.exceptions import OperationalError

from bots import tasks
from games.engine.clock import due
from games.engine.match import MatchState
from games.storage import redis_link
from games.storage.excerpt import Excerpt

# The lowest number goes first, so a table never waits behind a hint or a review.
TABLES, ADVICE = 0, 9


def queue_turn(match_id: str, turn: int) -> bool:
    return _publish(tasks.attend, (match_id, turn), TABLES)


def on_match_changed(before: MatchState | None, excerpt: Excerpt, **_: Any) -> None:
    """`before` is None when an operator asks for whatever is due to be queued again."""
    turn = _computers_turn(excerpt.state)
    if before is None or (turn is not None and turn != _computers_turn(before)):
        queue_turn(excerpt.state.setup.id, excerpt.state.turn)


def on_advice_wanted(advice_id: int, **_: Any) -> None:
    _publish(tasks.advise, (advice_id,), ADVICE)


def _computers_turn(state: MatchState) -> int | None:
    owed = due(state)
    return state.turn if owed and owed.duty == "bot" else None


def _publish(task: "Task[Any, None]", arguments: tuple[Any, ...], priority: int) -> bool:
    if redis_link.resting():
        return False
    try:
        task.apply_async(arguments, priority=priority)
    except OperationalError as error:
        redis_link.report_failure(error)
        return False
    return True
