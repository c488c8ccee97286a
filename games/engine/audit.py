"""Checks that a log has no gaps, and that every event in it is one that the rules would have produced."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from itertools import takewhile

from games.engine import commands, events, turns
from games.engine.apply import apply
from games.engine.decide import decide
from games.engine.events import Entry, Event
from games.engine.match import Bot, MatchState, Setup
from games.engine.refusals import Refusal


class CorruptLog(Exception):
    """The log fails the audit. The message is printed and logged, so it never names a card."""


def audited_replay(setup: Setup, log: Sequence[Entry]) -> MatchState:
    """Replay a log and return the final state. Raise `CorruptLog` at the first wrong event."""
    state = MatchState.empty(setup)
    expected: list[Event] = []
    logged = [entry.event for entry in log]
    for index, entry in enumerate(log, 1):
        # No command is known by more events than a table has seats.
        following = logged[index : index + setup.players]
        if entry.seq != state.seq + 1:
            raise CorruptLog(f"event {state.seq + 1} is missing")
        try:
            expected = _check_event(state, entry, expected, following)
            state = apply(state, entry)
        except (Refusal, IndexError, KeyError) as error:
            raise CorruptLog(f"event {entry.seq} breaks the rules ({type(error).__name__})") from None
    if expected or state.needs_deal or not log:
        raise CorruptLog(f"the log stops short after event {state.seq}")
    return state


def _check_event(
    state: MatchState, entry: Entry, expected: list[Event], following: Sequence[Event]
) -> list[Event]:
    """Check one event, and return the events that must still follow it.

    One command can produce several events. `expected` holds the remaining events of the current command, and
    is empty if this event starts a new one.
    """
    event = entry.event
    if isinstance(event, events.ControlChanged) and event.reason == "timeout":
        # The computer takes over a seat in the middle of the events of the move that timed out.
        if state.seats[event.seat].timeouts:
            return expected
    else:
        expected = expected or _expected_events(state, entry, following)
        if expected and expected[0] == _as_written_today(event, expected[0]):
            return expected[1:]
    raise CorruptLog(f"event {entry.seq} ({event.type}) is not what the rules give")


def _as_written_today(event: Event, expected: Event) -> Event:
    """Return the event without what only shows that an earlier release wrote it."""
    if isinstance(event, events.MatchEnded) and isinstance(expected, events.MatchEnded):
        # The logs of release 1.0 give no reason for a match's end.
        return replace(event, reason=event.reason or expected.reason, judged_by_winner=False)
    return replace(event, restarts_wait=True) if isinstance(event, events.Declined) else event


def _expected_events(state: MatchState, entry: Entry, following: Sequence[Event]) -> list[Event]:
    """Return all the events of the command that starts with this event, or [] if no command could."""
    event, waiting = entry.event, state.status == "waiting"
    if command := _command_for(state, entry, following):
        return decide(state, command, entry.at)
    match event:
        case events.MoveMade() if state.status == "playing":
            return turns.outcome(state, event.move, event.by)
        case events.SeatTaken() if waiting and not state.seats[event.seat].filled:
            return [event]
        case events.Invited() if waiting and state.seats[event.seat].free:
            return [event]
        case events.DeadlineReset() if (state.checking_in or state.forfeits_at) and event.until > entry.at:
            return [event]
        case events.MatchEnded(status="abandoned", reason=None | "operator" | "expired") if not state.over:
            return [events.MatchEnded("abandoned", None, state.wins, event.reason)]
    return []


def _command_for(state: MatchState, entry: Entry, following: Sequence[Event]) -> commands.Command | None:
    """Reconstruct the command that produced this event. Return None if the event does not identify one."""
    event = entry.event
    seated_player = state.seats[getattr(event, "seat", 0)].player or ""
    match event:
        case events.GameStarted():
            return commands.Deal(event.deck, event.salt, event.opener)
        case events.SeatTaken(player=str(player), bot=None):
            return commands.Join(player, event.seat, event.fill)
        case events.SeatLeft(reason="kicked"):
            return commands.Kick(state.host or "", event.seat)
        case events.SeatLeft(reason="moved") if following and isinstance(following[0], events.SeatTaken):
            return commands.ChangeSeat(seated_player, following[0].seat)
        case events.SeatLeft() | events.ControlChanged(reason="left"):
            return commands.Leave(seated_player)
        case events.ControlChanged(reason="returned"):
            return commands.Join(seated_player)
        case events.ControlChanged(reason="resigned"):
            return commands.Resign(seated_player)
        case events.ControlChanged(reason="removed"):
            return commands.Remove(seated_player)
        case events.Forfeited():
            together = takewhile(lambda each: isinstance(each, events.Forfeited), (event, *following))
            return commands.Forfeit(
                tuple(each.side for each in together if isinstance(each, events.Forfeited))
            )
        case events.PlayedOut():
            return commands.PlayOut()
        case events.WaitedLonger():
            return commands.WaitLonger(seated_player, event.until)
        case events.HostStarted():
            return commands.Start(seated_player, Bot())
        case events.MatchEnded(reason="cancelled"):
            return commands.Cancel(state.host or "")
        case events.MatchEnded(reason="organiser"):
            return commands.End(event.winner, event.note)
        case events.Declined():
            return commands.Decline(event.player)
        case events.ClockReset():
            # The log does not say when the server came back, and machines' clocks can differ.
            return commands.ResetClock(datetime.max.replace(tzinfo=UTC))
        case events.Reacted():
            return commands.React(seated_player, event.reaction)
        case events.RematchOffered():
            return commands.OfferRematch(seated_player, event.match_id, state.rematch)
    return None
