"""Handles the commands that put a side out of a match, or that end a match on its organiser's word."""

from collections.abc import Collection
from dataclasses import replace

from games.engine import occupancy, refusals, seating
from games.engine.commands import Decline, End, Forfeit, Leave, Remove
from games.engine.events import ControlChanged, Event, Forfeited, MatchEnded, PlayedOut, SeatTaken
from games.engine.match import MatchState
from games.engine.seating import STAND_IN
from games.engine.sides import absent_sides, is_out, people_of, sides_in


def forfeit(state: MatchState, command: Forfeit) -> list[Event]:
    for side in command.sides:
        _check_side(state, side)
    if state.over or (command.only_in_check_in and not state.checking_in):
        return []
    if not _has_forfeits(state):
        raise refusals.MatchNotPlaying
    sides = [side for side in command.sides if not is_out(state, side)]
    return _put_out(state, sides) if sides else []


def end_countdown(state: MatchState) -> list[Event]:
    """Put out the sides whose countdown ends first. It is several if they went away at the same moment."""
    first = min(filter(None, state.forfeits_at))
    return _put_out(state, [side for side, at in enumerate(state.forfeits_at) if at == first])


def close_check_in(state: MatchState) -> list[Event]:
    """Seat the computer for everyone who has not come, and put out the sides that have nobody present."""
    absent = absent_sides(state)
    return [*_seat_the_invited(state), *_forfeit_and_end(state, absent)]


def remove(state: MatchState, command: Remove) -> list[Event]:
    player = command.player
    number, reserved = state.seat_of(player), state.seat_kept_for(player)
    if state.over:
        return []
    if not _has_forfeits(state):
        if reserved is None:
            return seating.leave(state, Leave(player))
        return seating.decline(state, Decline(player))
    events: list[Event] = []
    if reserved is not None:
        number, taken = reserved, SeatTaken(reserved, player, STAND_IN)
        state, events = replace(state, **occupancy.after_taking(state, taken)), [taken]
    if number is None:
        raise refusals.NotSeated
    if state.seats[number].given_up:
        return []
    removed, side = ControlChanged(number, STAND_IN, "removed"), state.side_of(number)
    state = replace(state, **occupancy.after_control(state, removed))
    return [*events, removed, *_put_out(state, [side] if is_out(state, side) else [])]


def play_out(state: MatchState) -> list[Event]:
    if state.over or state.played_out:
        return []
    if state.status == "waiting" and not state.checking_in:
        raise refusals.MatchNotPlaying
    events = close_check_in(state) if state.checking_in else []
    return events if events and isinstance(events[-1], MatchEnded) else [*events, PlayedOut()]


def end(state: MatchState, command: End) -> list[Event]:
    winner, note = command.winner, command.note
    if winner is not None:
        _check_side(state, winner)
    if state.over:
        if (state.end_reason, state.winner, state.end_note) == ("organiser", winner, note):
            return []
        raise refusals.MatchIsOver
    if winner is None:
        return [MatchEnded("abandoned", None, state.wins, "organiser", note)]
    if state.free_seats or (state.invited and not state.checking_in):
        raise refusals.MatchNotPlaying
    return [*_seat_the_invited(state), MatchEnded("finished", winner, state.wins, "organiser", note)]


def _has_forfeits(state: MatchState) -> bool:
    return state.checking_in or (state.status == "playing" and state.setup.absence == "forfeit")


def _put_out(state: MatchState, sides: Collection[int]) -> list[Event]:
    """Put these sides out. Their invited players are seated first, so that the result is theirs too."""
    events = _forfeit_and_end(state, sides)
    ends = bool(events) and isinstance(events[-1], MatchEnded)
    seated = [each for each in _seat_the_invited(state) if ends or state.side_of(each.seat) in sides]
    return [*seated, *events]


def _forfeit_and_end(state: MatchState, sides: Collection[int]) -> list[Event]:
    """Return the events by which these sides forfeit, and the match's end if it cannot go on without them."""
    events: list[Event] = [Forfeited(side) for side in sides]
    remaining = [side for side in sides_in(state) if side not in sides]
    if len(remaining) == 1:
        return [*events, MatchEnded("finished", remaining[0], state.wins, "forfeit")]
    if not remaining:
        return [*events, *seating.abandon(state, "forfeit")]
    someone_remains = any(not seat.left for side in remaining for seat in people_of(state, side))
    if someone_remains or state.goes_on_without_people:
        return events
    return [*events, *seating.abandon(state, "deserted")]


def _seat_the_invited(state: MatchState) -> list[SeatTaken]:
    return [SeatTaken(n, seat.invited, STAND_IN) for n, seat in enumerate(state.seats) if seat.invited]


def _check_side(state: MatchState, side: int) -> None:
    if not 0 <= side < len(state.wins):
        raise refusals.NoSuchSide(side, len(state.wins))
