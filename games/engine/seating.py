"""Decisions about who sits where."""

from games.engine import refusals
from games.engine.commands import Join, Leave, Open, Start
from games.engine.events import ControlChanged, Event, MatchEnded, SeatLeft, SeatTaken
from games.engine.match import Bot, MatchState

STAND_IN = Bot()


def own_seat(state: MatchState, player: str) -> int:
    seat = state.seat_of(player)
    if seat is None:
        raise refusals.NotSeated
    return seat


def open_table(command: Open) -> list[Event]:
    return [
        SeatTaken(number, seat.player, seat.bot, command.fill)
        for number, seat in enumerate(command.seats)
        if not seat.free
    ]


def join(state: MatchState, command: Join) -> list[Event]:
    seat = state.seat_of(command.player)
    if seat is not None:
        return [] if state.over else take_back(state, seat)
    if state.over:
        raise refusals.MatchNotWaiting
    if command.seat is not None and not 0 <= command.seat < state.setup.players:
        raise refusals.NoSuchSeat(command.seat, state.setup.players)
    free = state.free_seats
    if not free:
        raise refusals.MatchFull
    seat = free[0] if command.seat is None else command.seat
    if seat not in free:
        raise refusals.SeatTaken(seat)
    return [SeatTaken(seat, command.player, None, command.fill)]


def take_back(state: MatchState, seat: int) -> list[Event]:
    return [] if state.seats[seat].present else [ControlChanged(seat, None, "returned")]


def start(state: MatchState, command: Start) -> list[Event]:
    own_seat(state, command.player)
    if state.status == "abandoned" and state.game is None:
        raise refusals.MatchNotWaiting
    return fill_seats(state, command.bot)


def fill_seats(state: MatchState, bot: Bot) -> list[Event]:
    return [SeatTaken(seat, None, bot) for seat in state.free_seats]


def leave(state: MatchState, command: Leave) -> list[Event]:
    number = own_seat(state, command.player)
    if state.over or state.seats[number].left:
        return []
    waiting = state.status == "waiting"
    event = SeatLeft(number, command.player) if waiting else ControlChanged(number, STAND_IN, "left")
    # Someone who only timed out may come back, so the match is kept for them.
    others = any(seat.player not in (None, command.player) and not seat.left for seat in state.seats)
    return [event] if others else [event, *abandon(state)]


def abandon(state: MatchState) -> list[Event]:
    return [] if state.over else [MatchEnded("abandoned", None, state.wins)]
