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
class BotTurn:
    """All that a computer is told: who it is, and what a person in its seat would see."""

    bot: Bot
    match: View
    since: datetime | None
    """When the turn began. It is None for a person's seat, because the person may have used some of the time.
    """


def run_due_action(match_id: str, turn: int) -> BotTurn | None:
    """Run the match's due action: a timeout or the end of a wait. If it is a computer's move for `turn`,
    return what the computer needs to choose it."""
    state = store.load(match_id).state
    duty, seat = duty_now(state, timezone.now()), state.seat_on_turn
    if duty in ("timeout", "abandon") and not _has_run_out(state):
        return None
    if duty in ("fill", "abandon"):
        execute(match_id, Expire())
    elif duty and seat is not None and state.turn == turn:
        occupant = state.seats[seat]
        return BotTurn(
            occupant.bot or STAND_IN, view(state, seat, {}), None if occupant.player else state.since
        )
    return None


def _has_run_out(state: MatchState) -> bool:
    """Return whether a wait is over. It counts only if the server could take a move right up to its end."""
    heartbeat, owed = uptime.last_heartbeat(), due(state)
    # There is no heartbeat after an upgrade from 1.0, until the first web process has started.
    if heartbeat is None or owed is None:
        return False
    if ran_while_down(state, heartbeat.back_at):
        execute(state.setup.id, ResetClock(heartbeat.back_at))
        return False
    return owed.at <= heartbeat.beat_at


def expert_is_on_turn(state: MatchState) -> bool:
    seat = state.seat_on_turn
    bot = None if seat is None else state.seats[seat].bot
    return bot is not None and bot.level == "expert"


def computer_move(match_id: str, turn: int, move: Move) -> bool:
    """Store a computer's move. Return False if the person has moved or come back while it was thinking."""
    return bool(execute(match_id, ComputerPlay(turn, move)).entries)


def abandon(match_id: str) -> bool:
    """Abandon a match, and return whether it was still open."""
    return bool(execute(match_id, Abandon()).entries)


def nudge(match_id: str) -> bool | None:
    """Queue the match's due action again. Return whether that worked, or None if nothing is due."""
    state = store.load(match_id).state
    if duty_now(state, timezone.now()) is None:
        return None
    answers = match_changed.send_robust(Match, before=None, update=MatchUpdate(state, Roster({})))
    return any(answer is True for _, answer in answers)
