"""Handles the commands that deal and move, including the end of a game or a match."""

from datetime import datetime

from games.engine import refusals
from games.engine.cards import Move, in_order
from games.engine.clock import TIMEOUTS_BEFORE_STAND_IN, duty_now
from games.engine.commands import ComputerPlay, Deal, Play
from games.engine.deck import share_of
from games.engine.events import (
    ControlChanged,
    Draw,
    Event,
    GameEnded,
    GameStarted,
    MatchEnded,
    MoveMade,
    Mover,
)
from games.engine.game import Game, play
from games.engine.match import MatchState
from games.engine.seating import STAND_IN, check_not_given_up, own_seat, take_back
from games.engine.table import round_from


def deal(state: MatchState, command: Deal) -> list[Event]:
    if not state.needs_deal:
        return []
    opener = state.game.next_opener if state.game else command.first_opener
    return [GameStarted(state.game_number + 1, opener, command.deck, command.salt)]


def check_turn(state: MatchState, player: str, turn: int) -> int:
    """Return the player's seat. Raise a `Refusal` unless `turn` is the current turn and is theirs."""
    seat, on_turn = own_seat(state, player), state.seat_on_turn
    if on_turn is None:
        raise refusals.MatchNotPlaying
    check_not_given_up(state, seat)
    if state.played_out:
        raise refusals.PlayingOut
    if turn != state.turn:
        raise refusals.StaleTurn(turn, state.turn)
    if seat != on_turn:
        raise refusals.NotYourTurn(on_turn)
    return seat


def person_plays(state: MatchState, command: Play) -> list[Event]:
    seat = check_turn(state, command.player, command.turn)
    return [*take_back(state, seat), *outcome(state, command.move, "player")]


def computer_plays(state: MatchState, command: ComputerPlay, now: datetime) -> list[Event]:
    seat, duty = state.seat_on_turn, duty_now(state, now)
    if seat is None or command.turn != state.turn or duty not in ("bot", "timeout"):
        return []
    if duty == "bot":
        return outcome(state, command.move, "bot")
    events = outcome(state, command.move, "timeout")
    loses_seat = state.seats[seat].timeouts + 1 >= TIMEOUTS_BEFORE_STAND_IN
    if loses_seat and not isinstance(events[-1], MatchEnded):
        events.insert(1, ControlChanged(seat, STAND_IN, "timeout"))
    return events


def outcome(state: MatchState, move: Move, by: Mover) -> list[Event]:
    """Return the events of a move by the seat on turn, including any end of the game and of the match."""
    if state.game is None:
        raise refusals.MatchNotPlaying
    before, after = state.game, play(state.game, move)
    ended = after.tricks[-1] if len(after.tricks) > len(before.tricks) else None
    events: list[Event] = [
        MoveMade(state.turn, before.seat_on_turn, move, by, after.trick.holder, ended, _draws(before, after))
    ]
    return [*events, *_endings(state, after)] if after.finished else events


def _endings(state: MatchState, game: Game) -> list[Event]:
    winner, worth = game.winner, game.stake or 1
    ended = GameEnded(state.game_number, game.points, winner, game.all_points, game.deck, state.salt, worth)
    wins = wins_after(state.wins, winner, game.stake)
    if match_winner(wins, state.setup.target) is None:
        return [ended]
    return [ended, MatchEnded("finished", winner, wins, "won")]


def wins_after(wins: tuple[int, ...], winner: int | None, stake: int = 1) -> tuple[int, ...]:
    return tuple(count + stake * (side == winner) for side, count in enumerate(wins))


def match_winner(wins: tuple[int, ...], target: int) -> int | None:
    """Return the side that has reached the target, if any. With stakes, a side can exceed it."""
    return next((side for side, count in enumerate(wins) if count >= target), None)


def _draws(before: Game, after: Game) -> tuple[Draw, ...]:
    drawn, holder = after.deck[before.dealt : after.dealt], after.trick.holder
    if not drawn:
        return ()
    return tuple(
        Draw(seat, in_order(share_of(drawn, seat, holder, after.players)))
        for seat in round_from(holder, after.players)
    )
