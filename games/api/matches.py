"""One match: reading it, and a seated player's commands."""

from django.http import HttpResponse
from rest_framework.request import Request

from games import selectors
from games.api import authentication
from games.api.base import Resource
from games.api.input.fields import Choice, Form, MoveField, Number, QueryNumber
from games.api.input.matches import LARGEST, StartMatch, read_bot
from games.api.spec import examples
from games.api.spec.operations import MATCH_ID, a_match, operation
from games.engine.events import REACTIONS
from games.page import Page
from games.services import matchmaking, moves, seating

TURN_ERRORS = ["not_seated", "stale_turn", "not_your_turn", "match_not_playing"]


class MatchQuery(Form):
    at = QueryNumber(0, LARGEST, required=False, help_text="Show the match as it stood after this event.")


class ForTurn(Form):
    turn = Number(0, LARGEST, help_text="The Match's `turn.number`.")


class MakeMove(ForTurn):
    """A move for one turn."""

    move = MoveField(help_text="One of `you.legal_moves`.")


class SendReaction(Form):
    """A greeting."""

    reaction = Choice(REACTIONS)


class OneMatch(Resource):
    needs_token = False
    query_forms = {"GET": MatchQuery}

    @operation(
        "get_match",
        "A match",
        tag="matches",
        token="optional",
        parameters=[MATCH_ID, MatchQuery],
        answers={200: a_match()},
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """Anyone can watch a public match, with `you: null`. A private one is only for its players."""
        return self.match(selectors.match(id, self.viewer, self.query.get("at")))


class Moves(Resource):
    current: Page | None = None

    def identify(self, request: Request) -> str | None:
        seated = authentication.seated_holder(request._request, self.kwargs["id"])
        if seated is None:
            return super().identify(request)
        player, self.current = seated
        return player

    @operation(
        "make_move",
        "Play a card, or say gata",
        tag="matches",
        parameters=[MATCH_ID],
        body=(MakeMove, {"turn": 1, "move": "KH"}),
        answers={200: a_match(examples.match(1))},
        errors=[*TURN_ERRORS, "illegal_move"],
    )
    def post(self, request: Request, id: str) -> HttpResponse:
        """The answer comes after the move is committed. It is safe to retry: the same `turn` and `move` again
        get 200, and nothing is stored twice. A move also takes your seat back from the computer."""
        fields = self.body(MakeMove)
        return self.match(moves.play(self.player, id, fields["turn"], fields["move"], self.current))


class Start(Resource):
    @operation(
        "start_match",
        "Start with computers in the free seats",
        tag="matches",
        parameters=[MATCH_ID],
        body=(StartMatch, {"level": "medium"}),
        answers={200: a_match(examples.match(0))},
        errors=["not_seated", "match_not_waiting"],
    )
    def post(self, request: Request, id: str) -> HttpResponse:
        """Any seated player may. On a match that has started it changes nothing."""
        return self.match(seating.start(self.player, id, read_bot(self.body(StartMatch))))


class Leave(Resource):
    @operation(
        "leave_match",
        "Leave",
        tag="matches",
        parameters=[MATCH_ID],
        answers={200: a_match(examples.waiting_match(None))},
        errors=["not_seated"],
    )
    def post(self, request: Request, id: str) -> HttpResponse:
        """While the match waits, this frees your seat. While it plays, the computer takes the seat until you
        join again. When the last person leaves, the match is abandoned."""
        self.body()
        return self.match(seating.leave(self.player, id))


class Rematch(Resource):
    @operation(
        "rematch",
        "Play again",
        tag="matches",
        parameters=[MATCH_ID],
        answers={200: a_match(examples.match(0))},
        errors=["not_seated", "match_not_finished"],
    )
    def post(self, request: Request, id: str) -> HttpResponse:
        """Answers with the next match, which has the same settings and seats and starts at once. However many
        ask, there is one. The others learn of it from `rematch_offered` and `rematch_id`."""
        self.body()
        return self.match(matchmaking.rematch(self.player, id))


class Reactions(Resource):
    @operation(
        "send_reaction",
        "Greet the table",
        tag="matches",
        parameters=[MATCH_ID],
        body=(SendReaction, {"reaction": "well_played"}),
        answers={200: a_match()},
        errors=["not_seated", "match_not_playing"],
    )
    def post(self, request: Request, id: str) -> HttpResponse:
        """Before, during or after a match, unless it was abandoned. Everyone gets a `reaction` event."""
        return self.match(seating.react(self.player, id, self.body(SendReaction)["reaction"]))
