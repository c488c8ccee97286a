"""One match: reading it, and a seated player's commands."""

from rest_framework.permissions import AllowAny
from rest_framework.request import Request

from games.engine import refusals
from games.engine.shapes import kinds
from games.engine.shapes.match import MatchView
from games.http.input.fields import LARGEST, Choice, MoveField, Number
from games.http.input.forms import Form
from games.http.operations import operation
from games.http.spec import examples
from games.matches import selectors
from games.matches.authentication import SeatedToken
from games.matches.forms import StartMatch, read_bot
from games.matches.routes.base import TURN_ERRORS, ForTurn, MatchResource, a_match
from games.matches.services import matchmaking, moves, seating
from games.storage.excerpt import Excerpt


class MatchQuery(Form):
    at = Number(0, LARGEST, required=False, help_text="Show the match as it stood after this event.")


class MakeMove(ForTurn):
    """A move for one turn."""

    move = MoveField(help_text="One of `you.legal_moves`.")


class SendReaction(Form):
    """A greeting."""

    reaction = Choice(kinds.REACTION)


class OneMatch(MatchResource):
    permission_classes = [AllowAny]

    @operation(
        "get_match",
        "A match",
        tag="matches",
        query=MatchQuery,
        answers={200: a_match()},
    )
    def get(self, request: Request, id: str) -> MatchView:
        """Anyone can watch a public match, with `you: null`. A private one is only for its players."""
        return selectors.match(id, self.viewer, self.query.get("at")).match_for(self.viewer)


class Moves(MatchResource):
    authentication_classes = [SeatedToken]

    @operation(
        "make_move",
        "Play a card, or say gata",
        tag="matches",
        body=(MakeMove, {"turn": 1, "move": "KH"}),
        answers={200: a_match(examples.match(1))},
        errors=[*TURN_ERRORS, refusals.CannotContinue("9S", ("KS", "gata"), ("K", "7"))],
    )
    def post(self, request: Request, id: str) -> MatchView:
        """The answer comes after the move is committed. It is safe to retry: the same `turn` and `move` again
        get 200, and nothing is stored twice. A move also takes your seat back from the computer."""
        current = request.auth if isinstance(request.auth, Excerpt) else None
        return moves.play(self.player, id, self.body["turn"], self.body["move"], current).match_for(
            self.viewer
        )


class Start(MatchResource):
    @operation(
        "start_match",
        "Start with computers in the free seats",
        tag="matches",
        body=(StartMatch, {"level": "medium"}),
        answers={200: a_match(examples.match(0))},
        errors=[refusals.NotSeated(), refusals.MatchNotWaiting()],
    )
    def post(self, request: Request, id: str) -> MatchView:
        """Any seated player may. On a match that has started it changes nothing."""
        return seating.start(self.player, id, read_bot(self.body)).match_for(self.viewer)


class Leave(MatchResource):
    @operation(
        "leave_match",
        "Leave",
        tag="matches",
        answers={200: a_match(examples.waiting_match(None))},
        errors=[refusals.NotSeated()],
    )
    def post(self, request: Request, id: str) -> MatchView:
        """While the match waits, this frees your seat. While it plays, the computer takes the seat until you
        join again. When the last person leaves, the match is abandoned."""
        return seating.leave(self.player, id).match_for(self.viewer)


class Rematch(MatchResource):
    @operation(
        "rematch",
        "Play again",
        tag="matches",
        answers={200: a_match(examples.match(0))},
        errors=[refusals.NotSeated(), refusals.MatchNotFinished()],
    )
    def post(self, request: Request, id: str) -> MatchView:
        """Answers with the next match, which has the same settings and seats and starts at once. However many
        ask, there is one. The others learn of it from `rematch_offered` and `rematch_id`."""
        return matchmaking.rematch(self.player, id).match_for(self.viewer)


class Reactions(MatchResource):
    @operation(
        "send_reaction",
        "Greet the table",
        tag="matches",
        body=(SendReaction, {"reaction": "well_played"}),
        answers={200: a_match()},
        errors=[refusals.NotSeated(), refusals.MatchNotPlaying()],
    )
    def post(self, request: Request, id: str) -> MatchView:
        """Before, during or after a match, unless it was abandoned. Everyone gets a `reaction` event."""
        return seating.react(self.player, id, self.body["reaction"]).match_for(self.viewer)
