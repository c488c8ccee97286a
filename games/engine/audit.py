"""Checking a log: it must have no gaps, and every event must be what the rules give."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from games.engine import commands, events, turns
from games.engine.apply import apply
from games.engine.decide import decide
from games.engine.events import Entry, Event
from games.engine.match import MatchState, Setup
from games.engine.refusals import Refusal


class CorruptLog(Exception):
    """The message names the event but no card, since it is printed and logged."""


def audited_replay(setup: Setup, log: Sequence[Entry]) -> MatchState:
    state = MatchState.empty(setup)
    owed: list[Event] = []
    for entry, following in zip(log, [*(entry.event for entry in log[1:]), None], strict=False):
        if entry.seq != state.seq + 1:
            raise CorruptLog(f"event {state.seq + 1} is missing")
        try:
            owed = _owed_after(state, entry, owed, following)
            state = apply(state, entry)
        except (Refusal, IndexError, KeyError) as error:
            raise CorruptLog(f"event {entry.seq} breaks the rules ({type(error).__name__})") from None
    if owed or state.needs_deal or not log:
        raise CorruptLog(f"the log stops short after event {state.seq}")
    return state


def _owed_after(state: MatchState, entry: Entry, owed: list[Event], following: Event | None) -> list[Event]:
    """Check one event against those that the rules call for, and return those still to come."""
    event = entry.event
    if isinstance(event, events.ControlChanged) and event.reason == "timeout":
        # It stands among the events of the move that ran out of time.
        if state.seats[event.seat].timeouts:
            return owed
    else:
        owed = owed or _beginning_with(state, entry, following)
        # The logs of release 1.0 give no reason for a match's end.
        if owed and isinstance(event, events.MatchEnded) and isinstance(owed[0], events.MatchEnded):
            event = replace(event, reason=event.reason or owed[0].reason)
        if owed[:1] == [event]:
            return owed[1:]
    raise CorruptLog(f"event {entry.seq} ({event.type}) is not what the rules give")


def _beginning_with(state: MatchState, entry: Entry, following: Event | None) -> list[Event]:
    """The events of the command that would begin with this one; none if no command could."""
    event, waiting = entry.event, state.status == "waiting"
    if command := _command_behind(state, entry, following):
        return decide(state, command, entry.at)
    match event:
        case events.MoveMade() if state.status == "playing":
            return turns.outcome(state, event.move, event.by)
        case events.SeatTaken() if waiting and not state.seats[event.seat].filled:
            return [event]
        case events.Invited() if waiting and state.seats[event.seat].free:
            return [event]
        case events.MatchEnded(status="abandoned", reason=None | "operator" | "expired") if not state.over:
            return [events.MatchEnded("abandoned", None, state.wins, event.reason)]
    return []


def _command_behind(state: MatchState, entry: Entry, following: Event | None) -> commands.Command | None:
    event = entry.event
    sitter = state.seats[getattr(event, "seat", 0)].player or ""
    match event:
        case events.GameStarted():
            return commands.Deal(event.deck, event.salt, event.opener)
        case events.SeatTaken(player=str(player), bot=None):
            return commands.Join(player, event.seat, event.fill)
        case events.SeatLeft(reason="kicked"):
            return commands.Kick(state.host or "", event.seat)
        case events.SeatLeft(reason="moved") if isinstance(following, events.SeatTaken):
            return commands.ChangeSeat(sitter, following.seat)
        case events.SeatLeft() | events.ControlChanged(reason="left"):
            return commands.Leave(sitter)
        case events.ControlChanged(reason="returned"):
            return commands.Join(sitter)
        case events.ControlChanged(reason="resigned"):
            return commands.Resign(sitter)
        case events.Declined():
            return commands.Decline(event.player)
        case events.ClockReset():
            # The log does not say when the server came back, and machines' clocks can differ.
            return commands.ResetClock(datetime.max.replace(tzinfo=UTC))
        case events.Reacted():
            return commands.React(sitter, event.reaction)
        case events.RematchOffered():
            return commands.OfferRematch(sitter, event.match_id, state.rematch)
    return None
