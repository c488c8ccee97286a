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
    if state.setup.turn_seconds is None:
        return Due("abandon", state.since + ABANDON_UNCLOCKED_AFTER)
    return Due("timeout", state.since + timedelta(seconds=state.setup.turn_seconds))


def duty_now(state: MatchState, now: datetime) -> Duty | None:
    """What the server owes the match at `now`. A computer's turn never waits, whatever the clocks say."""
    owed = due(state)
    return owed.duty if owed and (owed.duty == "bot" or owed.at <= now) else None


def deadline(state: MatchState) -> datetime | None:
    owed = due(state)
    return owed.at if owed and owed.duty == "timeout" else None
