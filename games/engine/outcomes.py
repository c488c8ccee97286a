"""Resigning, and whether a match that is over counts as a win or a loss for each person."""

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
    remaining = _remaining_sides(state, resigning=own)
    if len(remaining) == 1:
        return [event, MatchEnded("finished", remaining[0], state.wins, "resigned")]
    return [event] if others_remain(state, command.player) else [event, *abandon(state, "resigned")]


def outcome_of(state: MatchState, number: int) -> Outcome | None:
    """Return the result for the person in seat `number`.

    It is None if the match is not over, or does not count for that person.
    """
    seat = state.seats[number]
    if not state.over or seat.player is None:
        return None
    side_outcome: Outcome | None = None
    if state.status == "finished":
        side_outcome = "won" if _side(state, number) == state.winner else "lost"
    if state.judged_by_seat:
        return "lost" if side_outcome and seat.left else side_outcome
    if seat.resigned or (state.setup.rated and seat.away):
        return "lost"
    # A match does not count for someone who never moved. A rated match that was played to its end is the
    # exception. Otherwise a player could let the computer play, and make a move only once it was winning.
    if not seat.has_moved and not (state.setup.rated and state.end_reason == "won"):
        return None
    others_finished_it = side_outcome and seat.away and any(other.present for other in state.seats)
    return "lost" if seat.deserted or others_finished_it else side_outcome


def _remaining_sides(state: MatchState, resigning: int) -> list[int]:
    """Return the sides that are still in the match once seat `resigning` has resigned.

    A side is out when all its people have resigned. A side that has only computers is never out.
    """
    resigned: list[list[bool]] = [[] for _ in state.wins]
    for number, seat in enumerate(state.seats):
        if seat.player:
            resigned[_side(state, number)].append(seat.resigned or number == resigning)
    return [side for side, people in enumerate(resigned) if not (people and all(people))]


def _side(state: MatchState, seat: int) -> int:
    return side_of(seat, state.setup.players, state.setup.rules)
