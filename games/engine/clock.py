"""Works out what the server must do next in a match, and when."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Final, Literal

from games.engine.match import MatchState

Duty = Literal["bot", "timeout", "fill", "abandon"]

TIMEOUTS_BEFORE_STAND_IN: Final = 2
ABANDON_EMPTY_AFTER: Final = timedelta(days=1)
ABANDON_UNCLOCKED_AFTER: Final = timedelta(days=7)


@dataclass(frozen=True, slots=True)
class Due:
    """The server's next action in a match, and the time at which it becomes due."""

    duty: Duty
    at: datetime


def due(state: MatchState) -> Due | None:
    """Return the server's next action: a computer's move, a timeout, filling the seats, or abandoning."""
    if state.status == "waiting" and state.fill:
        return Due("fill", state.fill.at)
    if state.status == "waiting" or state.paused:
        return Due("abandon", state.since + ABANDON_EMPTY_AFTER)
    seat = state.seat_on_turn
    if seat is None:
        return None
    if state.seats[seat].bot:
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
    action = due(state)
    if action is None or state.status != "playing" or state.since >= back_at:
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
    action = due(state)
    return action.at if action and action.duty == "timeout" else None
