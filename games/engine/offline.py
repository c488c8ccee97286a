"""Matches that live only in memory, for the arena, the tutorial and tests."""

from datetime import UTC, datetime

from games.engine.apply import apply, step
from games.engine.cards import Move
from games.engine.commands import Deal, Open
from games.engine.deck import Deck
from games.engine.events import Entry, Mover
from games.engine.match import MatchState, Seat, Setup
from games.engine.rules import DEFAULT_RULES, Rules
from games.engine.turns import outcome

EPOCH = datetime(2026, 1, 1, tzinfo=UTC)
NIL_ID = "00000000-0000-0000-0000-000000000000"


def dealt(
    seats: tuple[Seat, ...], opener: int, deck: Deck, target: int = 2, rules: Rules = DEFAULT_RULES
) -> tuple[MatchState, list[Entry]]:
    """Create a match with these seats and deal its first game. Return its state and its log."""
    setup = Setup(NIL_ID, "00000000", EPOCH, len(seats), target, "private", None, rules)
    state, seating = step(MatchState.empty(setup), Open(seats), EPOCH)
    state, dealing = step(state, Deal(deck, "0" * 32, opener), EPOCH)
    return state, seating + dealing


def moved(state: MatchState, move: Move, by: Mover = "player") -> tuple[MatchState, list[Entry]]:
    """Make `move` for the seat on turn, and return the new state and log entries.

    It does not check who sits there, and does not deal the next game.
    """
    entries = [Entry(seq, EPOCH, event) for seq, event in enumerate(outcome(state, move, by), state.seq + 1)]
    for entry in entries:
        state = apply(state, entry)
    return state, entries
