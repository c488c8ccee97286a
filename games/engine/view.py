"""The only place where cards are hidden: a match and its events as one seat sees them, in the API's shapes.

`seat` is None for a spectator. `names` maps player ids to names; an id without one is shown as null.
"""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, TypeAlias, assert_never

from games.engine import events
from games.engine.clock import deadline
from games.engine.deck import commitment, removed_from
from games.engine.game import Game, first_hand
from games.engine.match import Bot, MatchState, Result
from games.engine.table import cutting_ranks, side_of
from games.engine.trick import Trick

View: TypeAlias = dict[str, Any]
Names: TypeAlias = Mapping[str, str | None]


def view(state: MatchState, seat: int | None, names: Names) -> View:
    return seated_view(spectator_view(state, names), state, seat)


def spectator_view(state: MatchState, names: Names) -> View:
    setup = state.setup
    return {
        "id": setup.id,
        "code": setup.code if setup.visibility == "public" and state.status == "waiting" else None,
        "status": state.status,
        "seq": state.seq,
        "created_at": timestamp(setup.created_at),
        "players": setup.players,
        "target": setup.target,
        "visibility": setup.visibility,
        "turn_seconds": setup.turn_seconds,
        "seats": [
            {
                "seat": number,
                "side": side_of(number, setup.players),
                "player": _player(seat.player, names),
                "bot": _bot(seat.bot),
            }
            for number, seat in enumerate(state.seats)
        ],
        "wins": list(state.wins),
        "winner": state.winner,
        "results": [_result(result) for result in state.results],
        "game": state.game and _game(state, state.game),
        "turn": _turn(state),
        "paused": state.paused,
        "starts_at": state.fill and timestamp(state.fill.at),
        "rematch_id": state.rematch,
        "you": None,
    }


def seated_view(public: View, state: MatchState, seat: int | None) -> View:
    """Add what only `seat` knows to the spectator's view, which a whole table can then share."""
    if seat is None:
        return public
    game = state.game
    you = {
        "seat": seat,
        "hand": list(game.hands[seat]) if game else [],
        "legal_moves": list(game.legal_moves) if game and seat == state.seat_on_turn else [],
    }
    return {**public, "code": state.setup.code, "you": you}


def event_view(entry: events.Entry, players: int, seat: int | None, names: Names) -> View:
    fields = _event_fields(entry.event, players, seat, names)
    return {"seq": entry.seq, "type": entry.event.type, "at": timestamp(entry.at), **fields}


def trick_view(trick: Trick) -> View:
    return {
        "opener": trick.opener,
        "cards": list(trick.cards),
        "holder": trick.holder,
        "points": trick.points,
    }


def timestamp(moment: datetime) -> str:
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def _event_fields(event: events.Event, players: int, seat: int | None, names: Names) -> View:
    match event:
        case events.MoveMade():
            draws = [
                {
                    "seat": draw.seat,
                    "count": len(draw.cards),
                    "cards": list(draw.cards) if draw.seat == seat else None,
                }
                for draw in event.draws
            ]
            return {
                "turn": event.turn,
                "seat": event.seat,
                "move": event.move,
                "by": event.by,
                "holder": event.holder,
                "trick": event.trick and {**trick_view(event.trick), "draws": draws},
            }
        case events.GameStarted():
            return {
                "game": event.game,
                "opener": event.opener,
                "removed": list(removed_from(event.deck)),
                "commitment": commitment(event.deck, event.salt),
                "hand": None if seat is None else list(first_hand(event.deck, seat, event.opener, players)),
            }
        case events.GameEnded():
            return {**_result(event), "deck": list(event.deck), "salt": event.salt}
        case events.MatchEnded():
            return {"status": event.status, "winner": event.winner, "wins": list(event.wins)}
        case events.SeatTaken():
            return {"seat": event.seat, "player": _player(event.player, names), "bot": _bot(event.bot)}
        case events.SeatLeft():
            return {"seat": event.seat, "player": _player(event.player, names), "bot": None}
        case events.ControlChanged():
            return {"seat": event.seat, "bot": _bot(event.bot), "reason": event.reason}
        case events.Reacted():
            return {"seat": event.seat, "reaction": event.reaction}
        case events.RematchOffered():
            return {"seat": event.seat, "match_id": event.match_id}
        case _:
            assert_never(event)


def _game(state: MatchState, game: Game) -> View:
    return {
        "number": state.game_number,
        "commitment": commitment(game.deck, state.salt),
        "removed": list(removed_from(game.deck)),
        "cutting_ranks": list(cutting_ranks(game.players)),
        "stock": len(game.deck) - game.dealt,
        "hand_sizes": [len(hand) for hand in game.hands],
        "points": list(game.points),
        "trick": trick_view(game.trick),
        "tricks": [trick_view(trick) for trick in game.tricks],
    }


def _turn(state: MatchState) -> View | None:
    seat = state.seat_on_turn
    if seat is None or state.game is None:
        return None
    limit = deadline(state)
    return {
        "number": state.turn,
        "seat": seat,
        "deciding": state.game.deciding,
        "deadline": limit and timestamp(limit),
    }


def _result(result: Result | events.GameEnded) -> View:
    return {
        "game": result.game,
        "points": list(result.points),
        "winner": result.winner,
        "all_points": result.all_points,
    }


def _player(player: str | None, names: Names) -> View | None:
    return None if player is None else {"id": player, "name": names.get(player)}


def _bot(bot: Bot | None) -> View | None:
    return None if bot is None else {"level": bot.level, "style": bot.style}
