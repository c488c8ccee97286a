"""What the server does by itself: computers' moves, timeouts, and the ends of waits."""

from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone

from games.engine.cards import Move
from games.engine.clock import due, duty_now, ran_while_down, time_owed_to_the_absent
from games.engine.commands import Abandon, ComputerPlay, Expire
from games.engine.match import Bot, MatchState
from games.engine.seating import STAND_IN
from games.engine.view import View, view
from games.matches.selectors import DUTIES_THAT_NEED_UPTIME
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
    """When the turn began, for the metric of computers' delay. It is None if the seat is a person's."""


def run_due_action(match_id: str, turn: int) -> BotTurn | None:
    """End the match's wait if that is due, or return the turn for which a computer must choose a move.

    That is a computer's own turn, or the turn of a person whose time has run out. The caller chooses the move
    and stores it with `computer_move`. The result is None if no move is due for `turn`.
    """
    state = store.load(match_id).state
    duty, seat = duty_now(state, timezone.now()), state.seat_on_turn
    if duty in DUTIES_THAT_NEED_UPTIME and not _deadline_has_passed(state):
        return None
    if duty in ("fill", "abandon", "forfeit", "checkin"):
        execute(match_id, Expire())
    elif duty and seat is not None and state.turn == turn:
        occupant = state.seats[seat]
        return BotTurn(
            occupant.bot or STAND_IN, view(state, seat, {}), None if occupant.player else state.since
        )
    return None


def _deadline_has_passed(state: MatchState) -> bool:
    """Return whether the deadline has passed while the server was up.

    If the server was down during the wait, reset the clock and return False.
    """
    heartbeat, action = uptime.last_heartbeat(), due(state)
    # There is no heartbeat after an upgrade from 1.0, until the first web process has started.
    if heartbeat is None or action is None:
        return False
    if ran_while_down(state, heartbeat.back_at) or time_owed_to_the_absent(state, heartbeat.back_at):
        uptime.give_time_back(state.setup.id, heartbeat.back_at)
        return False
    return action.at <= heartbeat.beat_at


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


def queue_due_action(match_id: str) -> bool | None:
    """Queue the match's due action again. Return whether that worked, or None if nothing is due."""
    state = store.load(match_id).state
    if duty_now(state, timezone.now()) is None:
        return None
    answers = match_changed.send_robust(Match, before=None, update=MatchUpdate(state, Roster({})))
    return any(answer is True for _, answer in answers)
