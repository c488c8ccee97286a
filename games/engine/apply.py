"""Computes the state of a match from its events."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from typing import Any, assert_never

from games.engine import events, occupancy
from games.engine.clock import countdowns, duty_now
from games.engine.commands import Command
from games.engine.copying import copy_with
from games.engine.decide import decide
from games.engine.events import Entry
from games.engine.game import deal, play
from games.engine.match import EndReason, MatchState, Result, Setup
from games.engine.refusals import MatchNotPlaying
from games.engine.turns import wins_after

_CHANGE_COUNTDOWNS = (
    events.GameStarted,
    events.ControlChanged,
    events.Forfeited,
    events.PlayedOut,
    events.MatchEnded,
)


def apply(state: MatchState, entry: Entry) -> MatchState:
    """Return the state after one entry of the log."""
    after = copy_with(state, {"seq": entry.seq, **_changes(state, entry.event, entry.at)})
    if state.setup.absence == "forfeit" and isinstance(entry.event, _CHANGE_COUNTDOWNS):
        return copy_with(after, {"forfeits_at": countdowns(state, after, entry.at)})
    return after


def replay(setup: Setup, log: Iterable[Entry]) -> MatchState:
    """Return the state after a whole log."""
    state = MatchState.empty(setup)
    for entry in log:
        state = apply(state, entry)
    return state


def step(state: MatchState, command: Command, now: datetime) -> tuple[MatchState, list[Entry]]:
    """Carry out a command, and return the new state and the log entries that the command produced."""
    entries = [Entry(seq, now, event) for seq, event in enumerate(decide(state, command, now), state.seq + 1)]
    for entry in entries:
        state = apply(state, entry)
    return state, entries


def _changes(state: MatchState, event: events.Event, at: datetime) -> dict[str, Any]:
    """Return the fields of the state that the event changes, with their new values."""
    match event:
        case events.MoveMade():
            if state.game is None:
                raise MatchNotPlaying
            seats = occupancy.after_move(state.seats, event)
            return {"game": play(state.game, event.move), "turn": state.turn + 1, "seats": seats, "since": at}
        case events.GameStarted():
            game = deal(state.setup.players, event.opener, event.deck, state.setup.rules)
            begun = {"status": "playing", "fill": None, "since": at}
            return {"game": game, "game_number": event.game, "salt": event.salt, **begun}
        case events.GameEnded():
            result = Result(event.game, event.points, event.winner, event.all_points, event.worth)
            wins = wins_after(state.wins, event.winner, event.stake)
            return {"results": (*state.results, result), "wins": wins}
        case events.MatchEnded():
            ending = {
                "end_reason": event.reason or _infer_end_reason(state, event, at),
                "judged_by_seat": not event.reason,
                "judged_by_winner": event.judged_by_winner,
                "end_note": event.note,
            }
            return {"status": event.status, "winner": event.winner, "fill": None, "since": at, **ending}
        case events.SeatTaken():
            return {**occupancy.after_taking(state, event), "since": at}
        case events.SeatLeft():
            return {**occupancy.after_leaving(state, event), "since": at}
        case events.Invited():
            return occupancy.after_inviting(state, event)
        case events.Declined():
            return {
                **occupancy.after_declining(state, event),
                "since": at if event.restarts_wait else state.since,
            }
        case events.ControlChanged():
            return _with_clock(state, occupancy.after_control(state, event), at)
        case events.Forfeited():
            return _with_clock(state, occupancy.after_forfeit(state, event), at)
        case events.WaitedLonger():
            return occupancy.after_waiting_longer(state, event)
        case events.HostStarted():
            return {"host_has_started": True}
        case events.PlayedOut():
            return {"played_out": True, "since": at}
        case events.DeadlineReset():
            if state.checking_in:
                return {"check_in_until": event.until}
            return {"forfeits_at": tuple(running and event.until for running in state.forfeits_at)}
        case events.ClockReset():
            return {"since": at}
        case events.RematchOffered():
            return {"rematch": event.match_id}
        case events.Reacted():
            return {}
        case _:
            assert_never(event)


def _with_clock(state: MatchState, changes: dict[str, Any], at: datetime) -> dict[str, Any]:
    """Add the clock to a change of seats.

    Leaving or returning restarts the clock only if it pauses or resumes the match. Otherwise the player on
    turn could use it to gain time.
    """
    return {**changes, "since": at if replace(state, **changes).paused != state.paused else state.since}


def _infer_end_reason(state: MatchState, event: events.MatchEnded, at: datetime) -> EndReason:
    """Work out why a match ended, for logs from release 1.0, which did not store the reason."""
    if event.status == "finished":
        return "won"
    if not any(seat.player and not seat.left for seat in state.seats):
        return "deserted"
    return "expired" if duty_now(state, at) == "abandon" else "operator"
