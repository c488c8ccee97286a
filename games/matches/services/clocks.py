"""What the server does by itself: computers' moves, timeouts, and the ends of waits."""

from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone

from games.engine.cards import Move
from games.engine.clock import due, duty_now, ran_while_down
from games.engine.commands import Abandon, ComputerPlay, Expire, ResetClock
from games.engine.match import Bot, MatchState
from games.engine.seating import STAND_IN
from games.engine.view import View, view
from games.matches.services import uptime
from games.matches.services.writing import execute
from games.models import Match
from games.signals import match_changed
from games.storage import store
from games.storage.match_update import MatchUpdate, Roster


@dataclass(frozen=True)
class Question:
    """All that a computer is told: who it is, and what a person in its seat would see."""

    bot: Bot
    match: View
    since: datetime | None
    """When the turn came, unless the seat is a person's, who may have used some of the time."""


def attend(match_id: str, turn: int) -> Question | None:
    """Do what the match is owed now. If that is a move for `turn`, return the question to think about."""
    state = store.load(match_id).state
    duty, seat = duty_now(state, timezone.now()), state.seat_on_turn
    if duty in ("timeout", "abandon") and not _has_run_out(state):
        return None
    if duty in ("fill", "abandon"):
        execute(match_id, Expire())
    elif duty and seat is not None and state.turn == turn:
        occupant = state.seats[seat]
        return Question(
            occupant.bot or STAND_IN, view(state, seat, {}), None if occupant.player else state.since
        )
    return None


def _has_run_out(state: MatchState) -> bool:
    """A wait counts as over only if the server could take a move all the way to its end."""
    heartbeat, owed = uptime.last_heartbeat(), due(state)
    # There is no heartbeat after an upgrade from 1.0, until the first web process has started.
    if heartbeat is None or owed is None:
        return False
    if ran_while_down(state, heartbeat.back_at):
        execute(state.setup.id, ResetClock(heartbeat.back_at))
        return False
    return owed.at <= heartbeat.beat_at


def computer_move(match_id: str, turn: int, move: Move) -> bool:
    """Whether it was stored: the person may have moved or come back while the computer thought."""
    return bool(execute(match_id, ComputerPlay(turn, move)).entries)


def abandon(match_id: str) -> bool:
    """Whether the match was still open."""
    return bool(execute(match_id, Abandon()).entries)


def nudge(match_id: str) -> bool | None:
    """Announce the match again, and say whether its turn was queued. None if the server owes it nothing."""
    state = store.load(match_id).state
    if duty_now(state, timezone.now()) is None:
        return None
    answers = match_changed.send_robust(Match, before=None, update=MatchUpdate(state, Roster({})))
    return any(answer is True for _, answer in answers)
