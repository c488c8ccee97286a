"""Records: downloading one, and replaying one."""

from django.conf import settings
from django.http import HttpResponse
from rest_framework import serializers as s
from rest_framework.request import Request

from games import selectors
from games.api.base import Resource, answer
from games.api.input.records import MatchRecord, read_record
from games.api.spec import examples
from games.api.spec.operations import MATCH_ID, Answer, operation
from games.api.spec.shapes import Shape, Trick, cards, moves, number, numbers
from games.engine.records import replay_record
from games.limits import rates


class ReplayedGame(Shape):
    """A game after its last recorded move."""

    finished = s.BooleanField()
    points = numbers("By side.")
    winner = number("A side; null if the game is unfinished or void.", allow_null=True)
    all_points = s.BooleanField()
    tricks = Trick(many=True, help_text="The finished tricks.")
    hands = s.ListField(child=cards("One seat's hand."), help_text="By seat.")
    legal_moves = moves("Those of the seat on turn.")


class Replay(Shape):
    """What a record comes to."""

    wins = numbers("By side.")
    winner = number("A side, if the match was won.", allow_null=True)
    games = ReplayedGame(many=True)


class Record(Resource):
    needs_token = False

    @operation(
        "get_record",
        "Download a match",
        tag="records",
        token="optional",
        parameters=[MATCH_ID],
        answers={200: Answer("The record.", MatchRecord, examples.RECORD)},
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """The finished games only. A record holds no names."""
        return answer(selectors.record(id, self.viewer))


class Replays(Resource):
    needs_token = reads_token = False

    @operation(
        "replay_record",
        "Run a record through the engine",
        tag="records",
        token="unused",
        body=(MatchRecord, examples.RECORD),
        answers={200: Answer("The result.", Replay, examples.replay())},
        errors=["illegal_move", "invalid_record"],
    )
    def post(self, request: Request) -> HttpResponse:
        """Stores nothing. The last game may be unfinished. An illegal move is reported with its `game` and
        `move_number`; a wrong deck or opener, or a game that should not be there, is `invalid_record`."""
        document = self.document()
        # Paid before it is read: a record that is refused at its last game costs as much as a good one.
        games = document.get("games") if isinstance(document, dict) else None
        count = min(len(games), settings.MAX_RECORD_GAMES) if isinstance(games, list) else 0
        rates.spend("replayed_games", self.address, count)
        return answer(replay_record(read_record(document)))
