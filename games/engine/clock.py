"""When a match next needs the server, and for what."""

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
    duty: Duty
    at: datetime


def due(state: MatchState) -> Due | None:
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
    """A quick match's clock is there for the other people at the table, or for the rating."""
    setup = state.setup
    return None if setup.quick and not setup.rated and len(state.people) == 1 else setup.turn_seconds


def ran_while_down(state: MatchState, back_at: datetime) -> bool:
    """Whether a person's time was running when the server came back, or their match ran out before then."""
    owed = due(state)
    if owed is None or state.status != "playing" or state.since >= back_at:
        return False
    return owed.duty == "timeout" or (owed.duty == "abandon" and owed.at <= back_at)


def duty_now(state: MatchState, now: datetime) -> Duty | None:
    """What the server owes the match at `now`. A computer's turn never waits, whatever the clocks say."""
    owed = due(state)
    return owed.duty if owed and (owed.duty == "bot" or owed.at <= now) else None


def deadline(state: MatchState) -> datetime | None:
    owed = due(state)
    return owed.at if owed and owed.duty == "timeout" else None
