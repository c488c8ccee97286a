"""Giving a match up, and what a match that is over comes to for each person."""

from typing import Literal

from games.engine import refusals
from games.engine.commands import Resign
from games.engine.events import ControlChanged, Event, MatchEnded
from games.engine.match import MatchState
from games.engine.seating import STAND_IN, abandon, others_remain, own_seat
from games.engine.table import side_of

Outcome = Literal["won", "lost"]


def resign(state: MatchState, command: Resign) -> list[Event]:
    own = own_seat(state, command.player)
    if state.seats[own].resigned:
        return []
    if state.status != "playing":
        raise refusals.MatchNotPlaying
    event = ControlChanged(own, STAND_IN, "resigned")
    standing = _sides_standing(state, resigning=own)
    if len(standing) == 1:
        return [event, MatchEnded("finished", standing[0], state.wins, "resigned")]
    return [event] if others_remain(state, command.player) else [event, *abandon(state, "resigned")]


def outcome_of(state: MatchState, number: int) -> Outcome | None:
    """None while the match goes on, and if it does not count for the person in this seat."""
    seat = state.seats[number]
    if not state.over or seat.player is None:
        return None
    by_winner: Outcome | None = None
    if state.status == "finished":
        by_winner = "won" if _side(state, number) == state.winner else "lost"
    if state.judged_by_seat:
        return "lost" if by_winner and seat.left else by_winner
    if seat.resigned or (state.setup.rated and seat.away):
        return "lost"
    # Or a rated player could let the stand-in play, and come back to make a move only when it is winning.
    if not seat.has_moved and not (state.setup.rated and state.end_reason == "won"):
        return None
    others_saw_it_out = by_winner and seat.away and any(other.present for other in state.seats)
    return "lost" if seat.deserted or others_saw_it_out else by_winner


def _sides_standing(state: MatchState, resigning: int) -> list[int]:
    """A side is out once all its people have resigned. One of computers alone never is."""
    resigned: list[list[bool]] = [[] for _ in state.wins]
    for number, seat in enumerate(state.seats):
        if seat.player:
            resigned[_side(state, number)].append(seat.resigned or number == resigning)
    return [side for side, people in enumerate(resigned) if not (people and all(people))]


def _side(state: MatchState, seat: int) -> int:
    return side_of(seat, state.setup.players, state.setup.rules)
