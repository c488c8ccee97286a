"""Writes and replays records. A record is a whole match, stored as its decks and moves."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from games.engine.cards import CARDS, Card, Move
from games.engine.deck import EIGHTS, Deck
from games.engine.events import Entry, GameEnded, GameStarted, MatchEnded, MoveMade
from games.engine.game import Game, deal, play
from games.engine.match import Setup
from games.engine.refusals import IllegalMove, Refusal
from games.engine.rules import DEFAULT_RULES, Rules
from games.engine.shapes.match import MatchView
from games.engine.shapes.records import (
    MatchExportView,
    MatchRecordView,
    RecordedGameView,
    ReplayedGameView,
    ReplayView,
)
from games.engine.table import deck_size, is_standard, side_count
from games.engine.turns import match_winner, wins_after
from games.engine.view import rules_view, trick_view

FORMAT: Final = "septica-record/1"
FORMAT_WITH_RULES: Final = "septica-record/2"
FORMATS: Final = (FORMAT, FORMAT_WITH_RULES)


@dataclass(frozen=True, slots=True)
class GameRecord:
    opener: int
    deck: Deck
    moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Record:
    players: int
    target: int
    games: tuple[GameRecord, ...]
    rules: Rules = DEFAULT_RULES


@dataclass(eq=False)
class InvalidRecord(Refusal):
    game: int


@dataclass(eq=False)
class WrongDeckSize(InvalidRecord):
    size: int
    expected: int


@dataclass(eq=False)
class RepeatedCard(InvalidRecord):
    card: Card


@dataclass(eq=False)
class MissingCard(InvalidRecord):
    card: Card


@dataclass(eq=False)
class OpenerNotAtTable(InvalidRecord):
    opener: int


@dataclass(eq=False)
class WrongOpener(InvalidRecord):
    opener: int
    expected: int


class UnfinishedGame(InvalidRecord):
    pass


class GameAfterTheEnd(InvalidRecord):
    pass


@dataclass(eq=False)
class IllegalRecordedMove(Refusal):
    game: int
    move_number: int
    cause: IllegalMove


def record_of(setup: Setup, log: Iterable[Entry], *, cut_short: bool = False) -> MatchRecordView:
    """Build the record of a match's finished games.

    With `cut_short`, it also holds a game that was in play when the match ended. Until the match has ended,
    the deck of an unfinished game is secret.
    """
    games: list[RecordedGameView] = []
    dealt = 0
    for entry in log:
        match entry.event:
            case GameStarted(opener=opener, deck=deck):
                current = RecordedGameView(opener=opener, deck=list(deck), moves=[])
                dealt += 1
            case MoveMade(move=move):
                current["moves"].append(move)
            case GameEnded():
                games.append(current)
            case MatchEnded() if cut_short and dealt > len(games):
                games.append(current)
    record: MatchRecordView = {
        "format": FORMAT,
        "players": setup.players,
        "target": setup.target,
        "games": games,
    }
    if is_standard(setup.target, setup.rules):
        return record
    return {**record, "format": FORMAT_WITH_RULES, "rules": rules_view(setup.players, setup.rules)}


def export_of(match: MatchView, record: MatchRecordView) -> MatchExportView:
    """Put a record together with the facts that say which match it was, and how it ended for the viewer."""
    you = match["you"]
    return {
        "match": {
            "id": match["id"],
            "created_at": match["created_at"],
            "ended_at": match["ended_at"],
            "end_reason": match["end_reason"],
            "seats": match["seats"],
            "you": None
            if you is None
            else {"seat": you["seat"], "outcome": you["outcome"], "rating_change": you["rating_change"]},
        },
        "record": record,
    }


def replay_record(record: Record) -> ReplayView:
    """Play a record through the rules, and return each game's result. Raise a `Refusal` if it is invalid."""
    wins = (0,) * side_count(record.players, record.rules)
    games: list[Game] = []
    for number, recorded in enumerate(record.games, 1):
        if match_winner(wins, record.target) is not None:
            raise GameAfterTheEnd(number)
        if games and not games[-1].finished:
            raise UnfinishedGame(number - 1)
        _check_opener(number, recorded.opener, games[-1] if games else None, record.players)
        check_deck(number, recorded.deck, record.players)
        games.append(_replay_game(number, recorded, record))
        wins = wins_after(wins, games[-1].winner, games[-1].stake)
    winner = match_winner(wins, record.target)
    return {"wins": list(wins), "winner": winner, "games": [_view_with_all_hands(game) for game in games]}


def _check_opener(number: int, opener: int, previous: Game | None, players: int) -> None:
    if not 0 <= opener < players:
        raise OpenerNotAtTable(number, opener)
    if previous and opener != previous.next_opener:
        raise WrongOpener(number, opener, previous.next_opener)


def check_deck(number: int, deck: Deck, players: int) -> None:
    """Raise an `InvalidRecord` about game `number` unless this is a whole deck for a table of this size."""
    if len(deck) != deck_size(players):
        raise WrongDeckSize(number, len(deck), deck_size(players))
    for card in deck:
        if deck.count(card) > 1:
            raise RepeatedCard(number, card)
    for card in CARDS:
        if card not in deck and card not in EIGHTS:
            raise MissingCard(number, card)


def _replay_game(number: int, recorded: GameRecord, record: Record) -> Game:
    game = deal(record.players, recorded.opener, recorded.deck, record.rules)
    for move_number, move in enumerate(recorded.moves, 1):
        try:
            game = play(game, move)
        except IllegalMove as cause:
            raise IllegalRecordedMove(number, move_number, cause) from cause
    return game


def _view_with_all_hands(game: Game) -> ReplayedGameView:
    return {
        "finished": game.finished,
        "points": list(game.points),
        "winner": game.winner,
        "all_points": game.all_points,
        "stake": game.stake,
        "tricks": [trick_view(trick) for trick in game.tricks],
        "hands": [list(hand) for hand in game.hands],
        "legal_moves": list(game.legal_moves),
    }
