"""From a state and an event to the next state."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from typing import Any, assert_never

from games.engine import events
from games.engine.commands import Command
from games.engine.decide import decide
from games.engine.events import Entry
from games.engine.game import deal, play
from games.engine.match import MatchState, Result, Seat, Setup
from games.engine.refusals import MatchNotPlaying
from games.engine.turns import wins_after


def apply(state: MatchState, entry: Entry) -> MatchState:
    return replace(state, seq=entry.seq, **_changes(state, entry.event, entry.at))


def replay(setup: Setup, log: Iterable[Entry]) -> MatchState:
    state = MatchState.empty(setup)
    for entry in log:
        state = apply(state, entry)
    return state


def step(state: MatchState, command: Command, now: datetime) -> tuple[MatchState, list[Entry]]:
    """Decide, then apply: the next state and the entries that lead to it."""
    entries = [Entry(seq, now, event) for seq, event in enumerate(decide(state, command, now), state.seq + 1)]
    for entry in entries:
        state = apply(state, entry)
    return state, entries


def _changes(state: MatchState, event: events.Event, at: datetime) -> dict[str, Any]:
    match event:
        case events.MoveMade():
            if state.game is None:
                raise MatchNotPlaying
            seat = state.seats[event.seat]
            timeouts = seat.timeouts + 1 if event.by == "timeout" else 0
            seats = _with(state, event.seat, Seat(seat.player, seat.bot, timeouts, seat.left))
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
            return {"status": event.status, "winner": event.winner, "fill": None, "since": at}
        case events.SeatTaken():
            # Nobody waits longer than they asked to. Someone seated as absent has not agreed to play yet.
            fill = min(filter(None, (state.fill, event.fill)), key=lambda fill: fill.at, default=None)
            seat = Seat(event.player, event.bot, left=bool(event.player and event.bot))
            return {"seats": _with(state, event.seat, seat), "fill": fill, "since": at}
        case events.SeatLeft():
            return {"seats": _with(state, event.seat, Seat()), "since": at}
        case events.ControlChanged():
            seat = Seat(state.seats[event.seat].player, event.bot, left=event.reason == "left")
            after = replace(state, seats=_with(state, event.seat, seat))
            # Coming and going must not buy the seat on turn more time.
            return {"seats": after.seats, "since": at if after.paused != state.paused else state.since}
        case events.RematchOffered():
            return {"rematch": event.match_id}
        case events.Reacted():
            return {}
        case _:
            assert_never(event)


def _with(state: MatchState, number: int, seat: Seat) -> tuple[Seat, ...]:
    return (*state.seats[:number], seat, *state.seats[number + 1 :])
