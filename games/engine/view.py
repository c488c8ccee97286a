"""The only place where cards are hidden: a match and its events as one seat sees them, in the API's shapes.

`seat` is None for a spectator. `names` maps player ids to names; an id without one is shown as null.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, TypeAlias, assert_never

from games.engine import events
from games.engine.avatars import avatar_of, seat_avatars
from games.engine.cards import POINT_RANKS, points_in
from games.engine.clock import deadline
from games.engine.computer_names import computer_name
from games.engine.deck import commitment, removed_from
from games.engine.game import Game, first_hand
from games.engine.match import Bot, MatchState, Result, Seat, TournamentRound
from games.engine.outcomes import leading_sides, outcome_if_left, outcome_of, side_outcome
from games.engine.rules import Rules, preset_of
from games.engine.series import series_so_far
from games.engine.shapes.events import DrawView, EndedTrickView, EventView, Logged, Occupant
from games.engine.shapes.match import (
    BotView,
    GameResultView,
    GameView,
    MatchView,
    OwnSeatView,
    PlayerView,
    SeatView,
    SeriesView,
    TournamentRoundView,
    TrickView,
    TurnView,
)
from games.engine.shapes.rules import PresetRulesView, RulesView
from games.engine.table import HAND_SIZE, cutting_ranks, side_count
from games.engine.tags import tag_of
from games.engine.trick import Trick

View: TypeAlias = Mapping[str, Any]
"""Any of the shapes, for code that only reads one."""
Names: TypeAlias = Mapping[str, str | None]


@dataclass(frozen=True, slots=True)
class Marks:
    """What is shown beside the players' names, by their ids.

    `programs` are the players of kind `bot`. `lookalikes` have a name that could be mistaken for another.
    `avatars` are the faces that players have chosen.
    """

    programs: frozenset[str] = frozenset()
    lookalikes: frozenset[str] = frozenset()
    avatars: Mapping[str, str] = field(default_factory=dict)


NO_MARKS = Marks()


def view(state: MatchState, seat: int | None, names: Names) -> MatchView:
    return seated_view(spectator_view(state, names), state, seat)


def spectator_view(state: MatchState, names: Names, marks: Marks = NO_MARKS) -> MatchView:
    setup = state.setup
    open_to_all = setup.visibility == "public" and state.status == "waiting" and not setup.rated
    starts_at = state.check_in_until if state.checking_in else state.fill.at if state.fill else None
    avatars = seat_avatars(state.seats, marks.avatars)
    return {
        "id": setup.id,
        "code": setup.code if open_to_all and not state.checking_in else None,
        "status": state.status,
        "seq": state.seq,
        "created_at": timestamp(setup.created_at),
        "players": setup.players,
        "target": setup.target,
        "rules": rules_view(setup.players, setup.rules),
        "rated": setup.rated,
        "visibility": setup.visibility,
        "turn_seconds": setup.turn_seconds,
        "seats": [_seat(state, number, names, marks, avatar) for number, avatar in enumerate(avatars)],
        "wins": list(state.wins),
        "winner": state.winner,
        "results": [result_view(result) for result in state.results],
        "game": _game(state, state.game) if state.game else None,
        "turn": _turn(state),
        "paused": state.paused,
        "starts_at": timestamp(starts_at) if starts_at else None,
        "rematch_id": state.rematch,
        "label": setup.label,
        "host": state.seat_of(state.host),
        "ended_at": timestamp(state.since) if state.over else None,
        "end_reason": state.end_reason,
        "end_note": state.end_note,
        "leading_sides": list(leading_sides(state)),
        "absence": setup.absence,
        "auto_start": setup.auto_start,
        "check_in_seconds": setup.check_in_seconds,
        "prepared": bool(setup.deals),
        "played_out": state.played_out,
        "rematch_of": setup.rematch_of,
        "series": _series(state) if setup.series else None,
        "tournament": _tournament(setup.tournament) if setup.tournament else None,
        "join_refusal": None,
        "members": None,
        "you": None,
    }


def seated_view(public: MatchView, state: MatchState, seat: int | None) -> MatchView:
    """Return a copy of the spectator's view `public`, with what only `seat` may see added to it."""
    if seat is None:
        return public
    game = state.game
    you: OwnSeatView = {
        "seat": seat,
        "hand": list(game.hands[seat]) if game else [],
        "legal_moves": list(game.legal_moves) if game and seat == state.seat_on_turn else [],
        "outcome": outcome_of(state, seat),
        "rating_change": None,
        "outcome_if_left": outcome_if_left(state, seat),
    }
    return {**public, "code": state.setup.code, "you": you}


def rules_view(players: int, rules: Rules) -> RulesView:
    return {"preset": preset_of(rules), **preset_rules_view(rules), "sides": side_count(players, rules)}


def preset_rules_view(rules: Rules) -> PresetRulesView:
    return {
        "continuing": rules.continuing,
        "last_trick": rules.last_trick,
        "ties": rules.ties,
        "stakes": rules.stakes,
        "eights_cut": rules.eights_cut,
        "next_opener": rules.next_opener,
    }


def trick_view(trick: Trick) -> TrickView:
    return {
        "opener": trick.opener,
        "cards": list(trick.cards),
        "holder": trick.holder,
        "points": points_in(trick.cards),
    }


def timestamp(moment: datetime) -> str:
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def players_view(public: MatchView, state: MatchState, player: str | None) -> MatchView:
    """Return the match as one player sees it, whether they are seated, invited or only watching."""
    # The seat is looked up every time: someone who gave up a seat must not see its next occupant's hand.
    seat = state.seat_of(player)
    if seat is None:
        return _unseated_view(public, state, player)
    seen = seated_view(public, state, seat)
    if (state.seats[seat].given_up or state.played_out) and seen["you"]:
        seen["you"]["legal_moves"] = []
    return seen


def _unseated_view(public: MatchView, state: MatchState, player: str | None) -> MatchView:
    if player in state.invited:
        return {**public, "code": state.setup.code}
    if player in state.kicked:
        return {**public, "join_refusal": "kicked"}
    return {**public, "join_refusal": "declined"} if player in state.declined else public


def event_view(
    entry: events.Entry,
    players: int,
    seat: int | None,
    names: Names,
    marks: Marks = NO_MARKS,
    seats: Sequence[Seat] = (),
) -> EventView:
    """Show an event as `seat` sees it. The match's `seats` are needed only to name computers."""
    event = entry.event
    logged: Logged = {"seq": entry.seq, "at": timestamp(entry.at), "text": None}
    match event:
        case events.MoveMade():
            return {
                **logged,
                "type": "move_made",
                "turn": event.turn,
                "seat": event.seat,
                "move": event.move,
                "by": event.by,
                "holder": event.holder,
                "trick": _ended_trick(event.trick, event.draws, seat) if event.trick else None,
            }
        case events.GameStarted():
            return {
                **logged,
                "type": "game_started",
                "game": event.game,
                "opener": event.opener,
                "removed": list(removed_from(event.deck)),
                "commitment": commitment(event.deck, event.salt),
                "hand": None if seat is None else list(first_hand(event.deck, seat, event.opener, players)),
            }
        case events.GameEnded():
            return {
                **logged,
                "type": "game_ended",
                **result_view(event),
                "deck": list(event.deck),
                "salt": event.salt,
            }
        case events.MatchEnded():
            return {
                **logged,
                "type": "match_ended",
                "status": event.status,
                "winner": event.winner,
                "wins": list(event.wins),
            }
        case events.SeatTaken():
            player = _player(event.player, names, marks)
            return {
                **logged,
                "type": "seat_taken",
                "seat": event.seat,
                "player": player,
                "bot": _bot(event, event.seat, seats),
            }
        case events.SeatLeft():
            left = Occupant(seat=event.seat, player=_player(event.player, names, marks), bot=None)
            return {**logged, "type": "seat_left", **left, "reason": event.reason}
        case events.Invited():
            return {
                **logged,
                "type": "invited",
                "seat": event.seat,
                "player": _player(event.player, names, marks),
            }
        case events.Declined():
            return {
                **logged,
                "type": "declined",
                "seat": event.seat,
                "player": _player(event.player, names, marks),
            }
        case events.ClockReset():
            return {**logged, "type": "clock_reset", "seat": event.seat}
        case events.HostStarted():
            return {**logged, "type": "host_started", "seat": event.seat}
        case events.WaitedLonger():
            return {**logged, "type": "waited_longer", "seat": event.seat}
        case events.DeadlineReset():
            return {**logged, "type": "deadline_reset", "until": timestamp(event.until)}
        case events.Forfeited():
            return {**logged, "type": "forfeited", "side": event.side}
        case events.PlayedOut():
            return {**logged, "type": "played_out"}
        case events.ControlChanged():
            return {
                **logged,
                "type": "control_changed",
                "seat": event.seat,
                "bot": _bot_view(event.bot, None) if event.bot else None,
                "reason": event.reason,
            }
        case events.Reacted():
            return {**logged, "type": "reaction", "seat": event.seat, "reaction": event.reaction}
        case events.RematchOffered():
            return {**logged, "type": "rematch_offered", "seat": event.seat, "match_id": event.match_id}
        case _:
            assert_never(event)


def _ended_trick(trick: Trick, draws: tuple[events.Draw, ...], seat: int | None) -> EndedTrickView:
    shown = [
        DrawView(seat=draw.seat, count=len(draw.cards), cards=list(draw.cards) if draw.seat == seat else None)
        for draw in draws
    ]
    return {**trick_view(trick), "draws": shown}


def _game(state: MatchState, game: Game) -> GameView:
    return {
        "number": state.game_number,
        "commitment": commitment(game.deck, state.salt),
        "removed": list(removed_from(game.deck)),
        "cutting_ranks": list(cutting_ranks(game.players, game.rules)),
        "point_ranks": list(POINT_RANKS),
        "hand_size": HAND_SIZE,
        "stock": len(game.deck) - game.dealt,
        "hand_sizes": [len(hand) for hand in game.hands],
        "points": list(game.points),
        "trick": trick_view(game.trick),
        "tricks": [trick_view(trick) for trick in game.tricks],
    }


def _turn(state: MatchState) -> TurnView | None:
    seat = state.seat_on_turn
    if seat is None or state.game is None:
        return None
    limit = deadline(state)
    return {
        "number": state.turn,
        "seat": seat,
        "deciding": state.game.deciding,
        "deadline": timestamp(limit) if limit else None,
    }


def result_view(result: Result | events.GameEnded) -> GameResultView:
    return {
        "game": result.game,
        "points": list(result.points),
        "winner": result.winner,
        "all_points": result.all_points,
        "stake": result.stake,
    }


def _seat(state: MatchState, number: int, names: Names, marks: Marks, avatar: str | None) -> SeatView:
    seat = state.seats[number]
    player, invited = _player(seat.player, names, marks), _player(seat.invited, names, marks)
    if shown := player or invited:
        shown["lookalike"] = shown["id"] in marks.lookalikes
    side = state.side_of(number)
    forfeits_at = state.forfeits_at[side] if state.forfeits_at and player else None
    return {
        "seat": number,
        "side": side,
        "player": player,
        "bot": _bot(seat, number, state.seats),
        "invited": invited,
        "avatar": avatar,
        "away": seat.away,
        "forfeits_at": timestamp(forfeits_at) if forfeits_at else None,
        "outcome": outcome_of(state, number) if player else side_outcome(state, side) if seat.bot else None,
    }


def _series(state: MatchState) -> SeriesView | None:
    series = series_so_far(state)
    return {"number": series.matches, "wins": list(series.wins)} if series.matches > 1 else None


def _tournament(tournament: TournamentRound) -> TournamentRoundView:
    return {"id": tournament.id, "name": tournament.name, "round": tournament.round}


def _player(player: str | None, names: Names, marks: Marks) -> PlayerView | None:
    if player is None:
        return None
    kind = "bot" if player in marks.programs else "person"
    avatar = avatar_of(player, marks.avatars.get(player))
    return {"id": player, "name": names.get(player), "tag": tag_of(player), "kind": kind, "avatar": avatar}


def _bot(occupant: Seat | events.SeatTaken, number: int, seats: Sequence[Seat]) -> BotView | None:
    bot = occupant.bot
    if bot is None:
        return None
    return _bot_view(bot, None if occupant.player else computer_name(seats, number, bot.style))


def _bot_view(bot: Bot, name: str | None) -> BotView:
    return {"level": bot.level, "style": bot.style, "name": name}
