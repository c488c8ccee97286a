"""The document's examples. They are played on the real engine, so they always agree with it."""

from dataclasses import replace
from functools import cache
from random import Random

from games import errors
from games.engine import offline, records
from games.engine.apply import step
from games.engine.cards import CARDS
from games.engine.commands import Cancel, Open, Resign
from games.engine.events import Entry
from games.engine.match import Bot, MatchState, Seat
from games.engine.shapes.events import UpdateView
from games.engine.shapes.match import MatchView
from games.engine.view import View
from games.http import wording
from games.http.problems import Invalid, Problem
from games.language import Text
from games.narration.narrator import Narrator
from games.storage.match_update import MatchUpdate, Roster

ANA = "3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50"
MATCH_ID = "b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64"
OTHER_ID = "6c1d9e04-2b7a-4e38-a5f1-90b3c8d7e261"
TIME = "2026-01-01T00:00:00.000Z"
CODE = "K7M2QX9P"
MOVES = ("KH", "7C", "KS", "10D")

_TOP = (*MOVES, "9S", "QH", "JD", "8S")
_REST = [card for card in CARDS if card not in _TOP]
Random(7).shuffle(_REST)
DECK = (*_TOP, *_REST)
RECORD = {
    "format": records.FORMAT,
    "players": 2,
    "target": 2,
    "games": [{"opener": 0, "deck": list(DECK), "moves": list(MOVES)}],
}


def _update(state: MatchState, log: list[Entry]) -> MatchUpdate:
    setup = replace(state.setup, id=MATCH_ID, code=CODE, visibility="public")
    return MatchUpdate(replace(state, setup=setup), Roster({ANA: "Ana"}), log)


@cache
def _played(moves: int) -> MatchUpdate:
    state, log = offline.dealt((Seat(ANA), Seat(bot=Bot())), 0, DECK)
    for move in MOVES[:moves]:
        state, entries = offline.moved(state, move, "bot" if state.seat_on_turn else "player")
        log += entries
    return _update(state, log)


def match(moves: int = 2, viewer: str | None = ANA) -> MatchView:
    return _played(moves).match_for(viewer)


def waiting_match(viewer: str | None = ANA) -> MatchView:
    empty = MatchState.empty(_played(0).state.setup)
    return _update(*step(empty, Open((Seat(ANA),)), offline.EPOCH)).match_for(viewer)


def cancelled_match() -> MatchView:
    empty = MatchState.empty(replace(_played(0).state.setup, hosted=True))
    waiting, _ = step(empty, Open((Seat(ANA),)), offline.EPOCH)
    return _update(*step(waiting, Cancel(ANA), offline.EPOCH)).match_for(ANA)


def update() -> UpdateView:
    return _played(4).update_for(ANA, after=5, narrator=Narrator("en", "french"))


def export() -> View:
    played = _played(len(MOVES))
    state, ending = step(played.state, Resign(ANA), offline.EPOCH)
    record = records.record_of(state.setup, [*played.entries, *ending], cut_short=True)
    return records.export_of(_update(state, []).match_for(ANA), record)


def replay() -> View:
    return records.replay_record(records.Record(2, 2, (records.GameRecord(0, DECK, MOVES),)))


def _english_problem(code: str, english: str) -> Problem:
    return Problem(code, Text.untranslated(english))


ERRORS_OF_ANY_OPERATION = (
    Invalid([("players", Text.untranslated("Must be a whole number from 2 to 6."))]),
    _english_problem("too_large", "The body is over the limit of 524288 bytes."),
    errors.LimitReached("requests", 3),
    Problem("internal", wording.CRASH),
    Problem("unavailable", wording.DATABASE_DOWN),
)
ERRORS_WITH_A_BODY = (
    _english_problem("malformed", "This is not JSON: expecting value at line 1, column 1 (“players=2”)."),
    _english_problem("unsupported_media_type", "The body is sent as text/plain."),
)
ERRORS_WITH_A_TOKEN = (Problem("unauthenticated", wording.NO_TOKEN),)
