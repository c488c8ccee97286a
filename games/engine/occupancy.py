"""Computes how an event changes the seats and the host.

`after_move` returns the new seats. The other `after_` functions return the fields of the state that change.
"""

from dataclasses import replace
from typing import Any

from games.engine import events
from games.engine.match import MatchState, Seat
from games.engine.seating import STAND_IN
from games.engine.table import round_from

Seats = tuple[Seat, ...]
Changes = dict[str, Any]


def after_move(seats: Seats, event: events.MoveMade) -> Seats:
    mover, by_person = seats[event.seat], event.by == "player"
    timeouts = mover.timeouts + 1 if event.by == "timeout" else 0
    if timeouts != mover.timeouts or (by_person and not mover.has_moved):
        seats = _replace_seat(
            seats, event.seat, replace(mover, timeouts=timeouts, has_moved=mover.has_moved or by_person)
        )
    if by_person and any(seat.away and not seat.deserted for seat in seats):
        seats = tuple(replace(seat, deserted=True) if seat.away else seat for seat in seats)
    return seats


def after_taking(state: MatchState, event: events.SeatTaken) -> Changes:
    seats, reserved = state.seats, state.seat_kept_for(event.player)
    if reserved is not None:
        seats = _replace_seat(seats, reserved, Seat())
    # A rematch or the end of a check-in can seat an absent person with a computer playing for them. They
    # count as having left, because they have not yet agreed to play.
    seat = Seat(event.player, event.bot, left=bool(event.player and event.bot))
    return {
        "seats": _replace_seat(seats, event.seat, seat),
        # The earliest time wins, so that nobody waits longer than they asked to.
        "fill": min(filter(None, (state.fill, event.fill)), key=lambda fill: fill.at, default=None),
        "host": state.host or (event.player if state.setup.hosted and seat.present else None),
        "declined": tuple(player for player in state.declined if player != event.player),
    }


def after_leaving(state: MatchState, event: events.SeatLeft) -> Changes:
    seats = _replace_seat(state.seats, event.seat, Seat())
    if event.reason == "kicked" and event.player:
        return {"seats": seats, "kicked": (*state.kicked, event.player)}
    return {
        "seats": seats,
        "host": state.host if event.reason == "moved" else _host_after_leaving(state, seats, event.seat),
    }


def after_inviting(state: MatchState, event: events.Invited) -> Changes:
    return {"seats": _replace_seat(state.seats, event.seat, Seat(invited=event.player))}


def after_declining(state: MatchState, event: events.Declined) -> Changes:
    # A check-in keeps the seat, because the player can still change their mind.
    return {
        "seats": state.seats if state.checking_in else _replace_seat(state.seats, event.seat, Seat()),
        "declined": (*state.declined, event.player),
    }


def after_waiting_longer(state: MatchState, event: events.WaitedLonger) -> Changes:
    asker = state.seats[event.seat].player
    willing = tuple(player for player in state.people if player == asker or player in state.willing_to_wait)
    # Nobody waits longer than they asked to, so everyone has to agree.
    if state.fill is None or len(willing) < len(state.people):
        return {"willing_to_wait": willing}
    return {"willing_to_wait": (), "fill": replace(state.fill, at=max(state.fill.at, event.until))}


def after_control(state: MatchState, event: events.ControlChanged) -> Changes:
    old, gone = state.seats[event.seat], event.reason in ("left", "resigned", "removed")
    seat = Seat(
        old.player,
        event.bot,
        left=gone,
        resigned=event.reason == "resigned",
        has_moved=old.has_moved,
        deserted=event.reason != "returned" and old.deserted,
        forfeited=event.reason == "removed",
    )
    seats = _replace_seat(state.seats, event.seat, seat)
    if gone:
        return {"seats": seats, "host": _host_after_leaving(state, seats, event.seat)}
    # A match that is being played out has no host once everyone has left, until someone comes back.
    return {"seats": seats, "host": state.host or (seat.player if state.setup.hosted else None)}


def after_forfeit(state: MatchState, event: events.Forfeited) -> Changes:
    for number, seat in enumerate(state.seats):
        if seat.player and state.side_of(number) == event.side:
            out = replace(seat, bot=STAND_IN, left=True, forfeited=not seat.resigned)
            seats = _replace_seat(state.seats, number, out)
            state = replace(state, seats=seats, host=_host_after_leaving(state, seats, number))
    return {"seats": state.seats, "host": state.host, "forfeited": (*state.forfeited, event.side)}


def _host_after_leaving(state: MatchState, seats: Seats, leaving: int) -> str | None:
    """Return the host after a player leaves. The next person round the table replaces a host who leaves."""
    if state.host is None or state.seats[leaving].player != state.host:
        return state.host
    following = (seats[number] for number in round_from(leaving, len(seats)))
    return next((seat.player for seat in following if seat.player and not seat.left), None)


def _replace_seat(seats: Seats, number: int, seat: Seat) -> Seats:
    return (*seats[:number], seat, *seats[number + 1 :])
