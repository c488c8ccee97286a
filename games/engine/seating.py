"""Handles the commands that change who sits where. Each handler returns its events or raises a `Refusal`."""

from games.engine import refusals
from games.engine.commands import Cancel, ChangeSeat, Decline, Join, Kick, Leave, Open, Start, WaitLonger
from games.engine.events import (
    ControlChanged,
    Declined,
    Event,
    HostStarted,
    Invited,
    MatchEnded,
    SeatLeft,
    SeatTaken,
    WaitedLonger,
)
from games.engine.match import Bot, EndReason, MatchState
from games.engine.skill import RATED_COMPUTER

# This computer plays for a person who is away.
STAND_IN = Bot()


def own_seat(state: MatchState, player: str) -> int:
    """Return the player's seat, or raise `NotSeated`."""
    seat = state.seat_of(player)
    if seat is None:
        raise refusals.NotSeated
    return seat


def open_table(command: Open) -> list[Event]:
    """Return the events that fill a new match's seats. The host's comes first, which makes them the host."""
    seats = sorted(
        enumerate(command.seats), key=lambda each: not command.host or each[1].player != command.host
    )
    taken = [SeatTaken(number, seat.player, seat.bot, command.fill) for number, seat in seats if seat.filled]
    return [*taken, *(Invited(number, seat.invited) for number, seat in seats if seat.invited)]


def join(state: MatchState, command: Join) -> list[Event]:
    player = command.player
    if (own := state.seat_of(player)) is not None:
        return [] if state.over else take_back(state, own)
    reserved = state.seat_kept_for(player)
    if state.checking_in and reserved is None:
        raise refusals.CheckingIn
    if player in state.kicked:
        raise refusals.WasKicked
    has_declined = player in state.declined and reserved is None
    if has_declined and not command.despite_declining:
        raise refusals.HasDeclined
    if state.over:
        raise refusals.MatchNotWaiting
    if command.seat is not None:
        _check_seat(state, command.seat)
    free = state.free_seats if reserved is None else [reserved, *state.free_seats]
    if not free:
        raise refusals.MatchFull
    seat = free[0] if command.seat is None else command.seat
    if seat not in free:
        raise refusals.SeatTaken(seat)
    taken = SeatTaken(seat, player, None, command.fill)
    # The new invitation is what shows, when the log is audited, that the player was allowed to sit down.
    return [Invited(seat, player), taken] if has_declined else [taken]


def take_back(state: MatchState, seat: int) -> list[Event]:
    """Return the events that give a seat back to its person, if the computer is playing it."""
    check_not_given_up(state, seat)
    return [] if state.seats[seat].present else [ControlChanged(seat, None, "returned")]


def check_not_given_up(state: MatchState, seat: int) -> None:
    if state.seats[seat].resigned:
        raise refusals.HasResigned
    if state.seats[seat].forfeited:
        raise refusals.HasForfeited


def change_seat(state: MatchState, command: ChangeSeat) -> list[Event]:
    own = _own_seat_outside_check_in(state, command.player)
    _check_seat(state, command.seat)
    _check_waiting(state)
    if command.seat == own:
        return []
    if not state.seats[command.seat].free:
        raise refusals.SeatTaken(command.seat)
    return [SeatLeft(own, command.player, "moved"), SeatTaken(command.seat, command.player, None)]


def kick(state: MatchState, command: Kick) -> list[Event]:
    own = _own_seat_outside_check_in(state, command.player)
    if state.host != command.player:
        raise refusals.NotHost
    _check_seat(state, command.seat)
    _check_waiting(state)
    if command.seat == own:
        raise refusals.KicksThemselves
    seat = state.seats[command.seat]
    return [] if seat.free else [SeatLeft(command.seat, seat.player or seat.invited, "kicked")]


def decline(state: MatchState, command: Decline) -> list[Event]:
    reserved = state.seat_kept_for(command.player)
    if reserved is None:
        raise refusals.NotInvited
    return [] if state.over or command.player in state.declined else [Declined(reserved, command.player)]


def start(state: MatchState, command: Start) -> list[Event]:
    own = _own_seat_outside_check_in(state, command.player)
    if state.setup.hosted and state.host != command.player:
        raise refusals.NotHost
    if state.status == "abandoned" and state.game is None:
        raise refusals.MatchNotWaiting
    events = fill_seats(state, RATED_COMPUTER if state.setup.rated else command.bot)
    return [*events, HostStarted(own)] if state.status == "waiting" and not state.setup.auto_start else events


def wait_longer(state: MatchState, command: WaitLonger) -> list[Event]:
    """Only a quick table has a wait that can be extended. At any other waiting table, nothing happens."""
    own = _own_seat_outside_check_in(state, command.player)
    _check_waiting(state)
    return [WaitedLonger(own, command.until)] if state.fill else []


def cancel(state: MatchState, command: Cancel) -> list[Event]:
    _own_seat_outside_check_in(state, command.player)
    if state.host != command.player:
        raise refusals.NotHost
    if state.end_reason != "cancelled":
        _check_waiting(state)
    return abandon(state, "cancelled")


def fill_seats(state: MatchState, bot: Bot) -> list[Event]:
    return [SeatTaken(number, None, bot) for number, seat in enumerate(state.seats) if not seat.filled]


def leave(state: MatchState, command: Leave) -> list[Event]:
    number = own_seat(state, command.player)
    if state.over or state.seats[number].left:
        return []
    if state.checking_in:
        return [SeatLeft(number, command.player), Invited(number, command.player)]
    waiting = state.status == "waiting"
    event = SeatLeft(number, command.player) if waiting else ControlChanged(number, STAND_IN, "left")
    return [event] if goes_on_without(state, command.player) else [event, *abandon(state, "deserted")]


def goes_on_without(state: MatchState, player: str) -> bool:
    """Return whether the match goes on if this player leaves it."""
    return state.goes_on_without_people or others_remain(state, player)


def others_remain(state: MatchState, player: str) -> bool:
    """Return whether any other person is still in the match.

    Someone who only timed out counts, because they may come back.
    """
    return any(seat.player not in (None, player) and not seat.left for seat in state.seats)


def abandon(state: MatchState, reason: EndReason = "operator") -> list[Event]:
    return [] if state.over else [MatchEnded("abandoned", None, state.wins, reason)]


def _own_seat_outside_check_in(state: MatchState, player: str) -> int:
    if state.checking_in and player in (*state.people, *state.invited):
        raise refusals.CheckingIn
    return own_seat(state, player)


def _check_seat(state: MatchState, seat: int) -> None:
    if not 0 <= seat < state.setup.players:
        raise refusals.NoSuchSeat(seat, state.setup.players)


def _check_waiting(state: MatchState) -> None:
    if state.status != "waiting":
        raise refusals.MatchNotWaiting if state.over else refusals.MatchHasStarted
