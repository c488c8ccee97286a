"""Works out what the server must do next in a match, and when."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Final, Literal

from games.engine.match import MatchState
from games.engine.sides import absent_sides, sides_in

Duty = Literal["bot", "timeout", "fill", "abandon", "forfeit", "checkin"]

TIMEOUTS_BEFORE_STAND_IN: Final = 2
ABANDON_EMPTY_AFTER: Final = timedelta(days=1)
ABANDON_UNCLOCKED_AFTER: Final = timedelta(days=7)
FORFEIT_AFTER: Final = timedelta(seconds=60)
# After downtime a check-in has at least this long left, or its whole length if that is less. A long check-in
# does not begin again, because a server that restarts every day would never close it.
CHECK_IN_AFTER_DOWNTIME: Final = timedelta(hours=1)


@dataclass(frozen=True, slots=True)
class Due:
    """The server's next action in a match, and the time at which it becomes due."""

    duty: Duty
    at: datetime


def due(state: MatchState) -> Due | None:
    """Return the server's next action: a computer's move, a timeout, a forfeit, or the end of a wait."""
    if state.status == "waiting":
        return _due_while_waiting(state)
    action = _due_on_turn(state)
    if state.forfeits_at and action and action.duty != "bot":
        forfeit_at = min(filter(None, state.forfeits_at))
        return Due("forfeit", forfeit_at) if forfeit_at <= action.at else action
    return action


def _due_while_waiting(state: MatchState) -> Due:
    if state.check_in_until:
        return Due("checkin", state.check_in_until)
    if state.fill:
        return Due("fill", state.fill.at)
    # People who play without a clock, or with a day for each move, may look at an invitation days later.
    seconds = state.setup.turn_seconds
    is_slow = seconds is None or timedelta(seconds=seconds) >= ABANDON_EMPTY_AFTER
    wait = ABANDON_UNCLOCKED_AFTER if is_slow and state.invited else ABANDON_EMPTY_AFTER
    return Due("abandon", state.since + wait)


def _due_on_turn(state: MatchState) -> Due | None:
    if state.paused:
        return Due("abandon", state.since + ABANDON_EMPTY_AFTER)
    seat = state.seat_on_turn
    if seat is None:
        return None
    if state.seats[seat].bot or state.played_out:
        return Due("bot", state.since)
    seconds = turn_seconds(state)
    if seconds is None:
        return Due("abandon", state.since + ABANDON_UNCLOCKED_AFTER)
    return Due("timeout", state.since + timedelta(seconds=seconds))


def turn_seconds(state: MatchState) -> int | None:
    """Return the time allowed for a move, or None if there is no clock.

    An unrated quick match with only one person has no clock, because nobody is kept waiting.
    """
    setup = state.setup
    return None if setup.quick and not setup.rated and len(state.people) == 1 else setup.turn_seconds


def ran_while_down(state: MatchState, back_at: datetime) -> bool:
    """Return whether the server's downtime, which ended at `back_at`, took time from a player.

    That is so if a turn clock was running, or if the match became due to be abandoned before the server came
    back.
    """
    action = _due_on_turn(state)
    if action is None or state.since >= back_at:
        return False
    return action.duty == "timeout" or (action.duty == "abandon" and action.at <= back_at)


def duty_now(state: MatchState, now: datetime) -> Duty | None:
    """Return the action that is due at `now`, if any.

    A computer's move is always due, even if this machine's clock is behind the one that stored the last
    event.
    """
    action = due(state)
    return action.duty if action and (action.duty == "bot" or action.at <= now) else None


def deadline(state: MatchState) -> datetime | None:
    """Return the time by which the person on turn must move, if there is one."""
    action = _due_on_turn(state)
    return action.at if action and action.duty == "timeout" else None


def countdowns(before: MatchState, after: MatchState, at: datetime) -> tuple[datetime | None, ...]:
    """Return `forfeits_at` after an event, in a match with `absence="forfeit"`.

    An absent side's countdown runs while an opponent waits for it. In a tournament it also runs while every
    side is absent. Those are two conditions, so the countdowns begin again when one turns into the other.
    """
    if after.status != "playing" or after.played_out:
        return ()
    absent, is_waiting = absent_sides(after), _someone_waits(after)
    if not absent or not (is_waiting or after.setup.tournament):
        return ()
    running = dict(enumerate(before.forfeits_at)) if is_waiting == _someone_waits(before) else {}
    return tuple(
        (running.get(side) or at + FORFEIT_AFTER) if side in absent else None
        for side in range(len(after.wins))
    )


def _someone_waits(state: MatchState) -> bool:
    """Return whether any side is at the table. A side of computers alone counts only in a tournament."""
    if state.setup.tournament:
        return absent_sides(state) != sides_in(state)
    return any(seat.present for seat in state.seats)


def time_owed_to_the_absent(state: MatchState, back_at: datetime) -> timedelta | None:
    """Return how long absent players get after the downtime that ended at `back_at`, if it cost them time."""
    if state.checking_in and state.check_in_until:
        owed = timedelta(seconds=state.setup.check_in_seconds or 0)
        if state.check_in_until > back_at:
            owed = min(owed, CHECK_IN_AFTER_DOWNTIME)
        return owed if state.check_in_until - back_at < owed else None
    was_running = any(at and at - FORFEIT_AFTER < back_at for at in state.forfeits_at)
    return FORFEIT_AFTER if was_running else None
