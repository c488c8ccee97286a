"""Queueing work for the workers. A task is only the fast way: the database knows what is due."""

from typing import Any

from celery import Task
from kombu.exceptions import OperationalError

from bots import shares, tasks
from games.engine.clock import due
from games.engine.match import MatchState
from games.storage.match_update import MatchUpdate


def queue_turn(state: MatchState) -> bool:
    """Whether a worker will get it."""
    return _publish(tasks.attend, (state.setup.id, state.turn), _queue_for(state))


def queue_advice(advice_id: int) -> bool:
    return _publish(tasks.advise, (advice_id,), shares.ADVICE)


def on_match_changed(before: MatchState | None, update: MatchUpdate, **_: Any) -> bool:
    """`before` is None when an operator asks for whatever is due to be queued again."""
    turn = _computers_turn(update.state)
    wanted = before is None or (turn is not None and turn != _computers_turn(before))
    return wanted and queue_turn(update.state)


def on_advice_wanted(advice_id: int, **_: Any) -> None:
    queue_advice(advice_id)


def _computers_turn(state: MatchState) -> int | None:
    owed = due(state)
    return state.turn if owed and owed.duty == "bot" else None


def _queue_for(state: MatchState) -> str:
    seat = state.seat_on_turn
    bot = None if seat is None else state.seats[seat].bot
    return shares.SEARCH if bot and bot.level == "expert" else shares.QUICK


def _publish(task: "Task[Any, None]", arguments: tuple[Any, ...], queue: str) -> bool:
    try:
        task.apply_async(arguments, queue=queue)
    except OperationalError:
        return False
    return True
