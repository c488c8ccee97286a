"""Turns a command into the events that it causes."""

from datetime import datetime
from typing import assert_never

from games.engine import commands, forfeits, outcomes, seating, turns
from games.engine.clock import duty_now, ran_while_down, time_owed_to_the_absent
from games.engine.events import ClockReset, DeadlineReset, Event, Reacted, RematchOffered
from games.engine.match import MatchState
from games.engine.refusals import MatchNotFinished, MatchNotPlaying


def decide(state: MatchState, command: commands.Command, now: datetime) -> list[Event]:
    """Return the command's events, or raise a `Refusal`. An empty list means that there is nothing to do."""
    match command:
        case commands.Play():
            return turns.person_plays(state, command)
        case commands.ComputerPlay():
            return turns.computer_plays(state, command, now)
        case commands.Deal():
            return turns.deal(state, command)
        case commands.Open():
            return seating.open_table(command)
        case commands.Join():
            return seating.join(state, command)
        case commands.Start():
            return seating.start(state, command)
        case commands.WaitLonger():
            return seating.wait_longer(state, command)
        case commands.Leave():
            return seating.leave(state, command)
        case commands.ChangeSeat():
            return seating.change_seat(state, command)
        case commands.Kick():
            return seating.kick(state, command)
        case commands.Decline():
            return seating.decline(state, command)
        case commands.Resign():
            return outcomes.resign(state, command)
        case commands.ResetClock():
            seat = state.seat_on_turn
            return [ClockReset(seat)] if seat is not None and ran_while_down(state, command.back_at) else []
        case commands.ResetDeadline():
            owed = time_owed_to_the_absent(state, command.back_at)
            return [DeadlineReset(max(now, command.back_at) + owed)] if owed else []
        case commands.Cancel():
            return seating.cancel(state, command)
        case commands.Remove():
            return forfeits.remove(state, command)
        case commands.Forfeit():
            return forfeits.forfeit(state, command)
        case commands.PlayOut():
            return forfeits.play_out(state)
        case commands.End():
            return forfeits.end(state, command)
        case commands.Expire():
            return _expire(state, now)
        case commands.Abandon():
            return seating.abandon(state)
        case commands.React():
            return _react(state, command)
        case commands.OfferRematch():
            return _offer_rematch(state, command)
        case _:
            assert_never(command)


def _expire(state: MatchState, now: datetime) -> list[Event]:
    duty = duty_now(state, now)
    if duty == "fill" and state.fill:
        return seating.fill_seats(state, state.fill.bot)
    if duty == "checkin":
        return forfeits.close_check_in(state)
    if duty == "forfeit":
        return forfeits.end_countdown(state)
    return seating.abandon(state, "expired") if duty == "abandon" else []


def _react(state: MatchState, command: commands.React) -> list[Event]:
    seat = seating.own_seat(state, command.player)
    if state.status == "abandoned":
        raise MatchNotPlaying
    return [Reacted(seat, command.reaction)]


def _offer_rematch(state: MatchState, command: commands.OfferRematch) -> list[Event]:
    seat = seating.own_seat(state, command.player)
    if state.status != "finished":
        raise MatchNotFinished
    return [RematchOffered(seat, command.match_id)] if state.rematch == command.replaces else []
