"""Resigning, and whether a match that is over counts as a win or a loss for each side and each person."""

from dataclasses import replace
from typing import Literal

from games.engine import occupancy, refusals
from games.engine.commands import Resign
from games.engine.events import ControlChanged, Event, MatchEnded
from games.engine.match import MatchState, Seat
from games.engine.seating import STAND_IN, abandon, goes_on_without, own_seat
from games.engine.sides import is_absent, is_out, sides_in

Outcome = Literal["won", "lost"]


def resign(state: MatchState, command: Resign) -> list[Event]:
    own = own_seat(state, command.player)
    if state.seats[own].resigned:
        return []
    if state.status != "playing":
        raise refusals.MatchNotPlaying
    if state.seats[own].forfeited:
        raise refusals.HasForfeited
    event = ControlChanged(own, STAND_IN, "resigned")
    remaining = sides_in(replace(state, **occupancy.after_control(state, event)))
    if len(remaining) == 1:
        return [event, MatchEnded("finished", remaining[0], state.wins, "resigned")]
    return [event] if goes_on_without(state, command.player) else [event, *abandon(state, "resigned")]


def leading_sides(state: MatchState) -> tuple[int, ...]:
    """Return the sides to which a finished match goes: those with the most wins among the sides that stayed.

    That is usually the `winner`. It differs if the computer reached the target for a side that is out.
    Several sides can then share the lead. There is none if the match is not finished, or if no side stayed.
    """
    if state.winner is None:
        return ()
    if state.judged_by_winner or state.end_reason == "organiser":
        return (state.winner,)
    stayed = sides_in(state)
    if state.setup.absence == "forfeit" and state.game and not state.played_out:
        stayed = [side for side in stayed if not is_absent(state, side)]
    most = max((state.wins[side] for side in stayed), default=0)
    return tuple(side for side in stayed if state.wins[side] == most)


def side_outcome(state: MatchState, side: int) -> Outcome | None:
    """Return the result for a side. It is None if the match is not over, or if the side shares the lead."""
    if state.status == "finished":
        leaders = leading_sides(state)
        return "lost" if side not in leaders else "won" if len(leaders) == 1 else None
    if state.status == "abandoned" and state.end_reason != "organiser":
        return "lost" if state.setup.tournament or is_out(state, side) else None
    return None


def outcome_of(state: MatchState, number: int) -> Outcome | None:
    """Return the result for the person in seat `number`.

    It is None if the match is not over, or does not count for that person.
    """
    seat = state.seats[number]
    if not state.over or seat.player is None:
        return None
    shared = side_outcome(state, state.side_of(number))
    if state.end_reason == "organiser":
        return shared
    if state.judged_by_seat:
        return "lost" if shared and seat.left else shared
    if seat.resigned or (state.setup.rated and seat.away):
        return "lost"
    if not (seat.has_moved or _counts_without_a_move(state, seat)):
        return None
    if seat.forfeited:
        return "lost"
    if seat.away and shared == "won" and _ended_during_check_in(state):
        return None
    if state.played_out:
        return "lost" if seat.away and not seat.has_moved else shared
    return "lost" if seat.deserted or (seat.away and _others_finished_it(state)) else shared


def outcome_if_left(state: MatchState, number: int) -> Outcome | None:
    """Return what it would count as if the person in this seat left now and did not come back.

    If the match would go on without them, this supposes that the others play it on. None is a promise that
    leaving brings no loss.
    """
    seat, setup = state.seats[number], state.setup
    if state.status != "playing":
        return "lost" if state.checking_in else None
    if seat.resigned or setup.rated:
        return "lost"
    if seat.player is None or not (seat.has_moved or _is_binding(state)):
        return None
    if state.played_out:
        return "lost" if seat.forfeited or not seat.has_moved else None
    return "lost" if seat.forfeited or seat.deserted or goes_on_without(state, seat.player) else None


def walked_out(state: MatchState) -> tuple[int, ...]:
    """Return the seats of the people who were away at the end, and for whom the match is a loss."""
    return tuple(n for n, seat in enumerate(state.seats) if seat.away and outcome_of(state, n) == "lost")


def missed_check_in(state: MatchState) -> tuple[int, ...]:
    """Return the sides whose forfeit ended a match before it was dealt."""
    return state.forfeited if state.over and state.game is None else ()


def counts_in_stats(state: MatchState) -> bool:
    """Return whether the match's outcomes go into its players' statistics."""
    return not state.setup.deals and state.end_reason != "organiser"


def _is_binding(state: MatchState) -> bool:
    """Return whether a seat in this match commits its person to play, even before their first move.

    A rematch never does, because it can seat people who have not agreed to it.
    """
    setup = state.setup
    return setup.check_in_seconds is not None or (setup.absence == "forfeit" and not setup.rematch_of)


def _counts_without_a_move(state: MatchState, seat: Seat) -> bool:
    if seat.present and state.end_reason == "forfeit":
        return True
    if seat.present and state.end_reason == "resigned":
        # Two accounts could otherwise collect wins as fast as one of them can resign.
        return state.setup.check_in_seconds is not None
    # A rated match that was played to its end always counts. Otherwise a player could let the computer play,
    # and make a move only once it was winning.
    return _is_binding(state) or (state.setup.rated and state.end_reason == "won")


def _ended_during_check_in(state: MatchState) -> bool:
    """Return whether the match ended while those who had not come yet still had time to."""
    return state.game is None and state.check_in_until is not None and state.since < state.check_in_until


def _others_finished_it(state: MatchState) -> bool:
    return state.status == "finished" and any(seat.present for seat in state.seats)
