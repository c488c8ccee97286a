"""Checking a log: it must have no gaps, and every deal and move must be what the rules give."""

from collections.abc import Sequence

from games.engine import turns
from games.engine.apply import apply
from games.engine.commands import Deal
from games.engine.events import ControlChanged, Entry, Event, GameEnded, GameStarted, MatchEnded, MoveMade
from games.engine.match import MatchState, Setup
from games.engine.refusals import Refusal


class CorruptLog(Exception):
    """The message names the event but no card, since it is printed and logged."""


def audited_replay(setup: Setup, log: Sequence[Entry]) -> MatchState:
    state = MatchState.empty(setup)
    owed: list[Event] = []
    for entry in log:
        if entry.seq != state.seq + 1:
            raise CorruptLog(f"event {state.seq + 1} is missing")
        try:
            owed = _owed_after(state, entry, owed)
            state = apply(state, entry)
        except (Refusal, IndexError, KeyError) as error:
            raise CorruptLog(f"event {entry.seq} breaks the rules ({type(error).__name__})") from None
    if owed or state.needs_deal or not log:
        raise CorruptLog(f"the log stops short after event {state.seq}")
    return state


def _owed_after(state: MatchState, entry: Entry, owed: list[Event]) -> list[Event]:
    """Check one event against those that the rules call for, and return those still to come."""
    event = entry.event
    if isinstance(event, ControlChanged):
        return owed
    if not owed:
        match event:
            case MoveMade() if state.status == "playing":
                owed = turns.outcome(state, event.move, event.by)
            case GameStarted():
                owed = turns.deal(state, Deal(event.deck, event.salt, event.opener))
            case MoveMade() | GameEnded() | MatchEnded(status="finished"):
                pass
            case _:
                return []
    if owed[:1] != [event]:
        raise CorruptLog(f"event {entry.seq} ({event.type}) is not what the rules give")
    return owed[1:]
