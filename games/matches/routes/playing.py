"""The views for reading one match, and for a seated player's commands."""

from rest_framework.request import Request

from games.engine import refusals
from games.engine.shapes import kinds
from games.engine.shapes.match import MatchView
from games.http.input.decks import DeckQuery
from games.http.input.fields import LARGEST, Choice, Flag, MoveField, Number
from games.http.input.forms import Form
from games.http.operations import operation
from games.http.spec import examples
from games.http.tickets import TicketQuery
from games.matches import selectors
from games.matches.authentication import SeatedToken, seated_by
from games.matches.routes.base import JOIN_ERRORS, TURN_ERRORS, ForTurn, MatchResource, Watching, a_match
from games.matches.routes.caching import MoveCacheMixin
from games.matches.services import moves, rematches, seating


class MatchQuery(TicketQuery):
    at = Number(0, LARGEST, required=False, help_text="Show the match as it stood after this event.")


class MakeMove(ForTurn):
    """A move for one turn."""

    move = MoveField(help_text="One of `you.legal_moves`.")


class SendReaction(Form):
    """A greeting."""

    reaction = Choice(kinds.REACTION)


class Rematching(Form):
    """How the next match begins."""

    ask = Flag(
        default=False,
        help_text="If true it waits, with the other people invited to their old seats. Otherwise it starts "
        "at once, and the computer plays for those who were away.",
    )


class OneMatch(Watching):
    @operation(
        "get_match",
        "A match",
        tag="matches",
        query=MatchQuery,
        answers={200: a_match()},
    )
    def get(self, request: Request, id: str) -> MatchView:
        """Anyone can watch a public match, with `you: null`. A private one is for its players, those
        invited, their apps, and whoever has a spectator's ticket."""
        return self.match(selectors.match_at(id, self.reader, self.query.get("at"), self.address))


class Moves(MoveCacheMixin, MatchResource):
    authentication_classes = [SeatedToken]

    @operation(
        "make_move",
        "Play a card, or say gata",
        tag="matches",
        query=DeckQuery,
        body=(MakeMove, {"turn": 1, "move": "KH"}),
        answers={200: a_match(examples.match(1))},
        errors=[*TURN_ERRORS, refusals.CannotContinue("9S", ("KS", "gata"), ("K", "7"))],
    )
    def post(self, request: Request, id: str) -> MatchView:
        """The answer comes after the move is committed. It is safe to retry: the same `turn` and `move` again
        get 200, and nothing is stored twice. A move also takes your seat back from the computer."""
        turn, move = self.body["turn"], self.body["move"]
        seated = seated_by(request)
        return self.match(moves.play(self.player, id, turn, move, seated.current if seated else None))


class Resign(MatchResource):
    @operation(
        "resign_match",
        "Give the match up",
        tag="matches",
        answers={200: a_match()},
        errors=[refusals.NotSeated(), refusals.MatchNotPlaying(), refusals.HasForfeited()],
    )
    def post(self, request: Request, id: str) -> MatchView:
        """It is a loss, and cannot be taken back. A side is out once all its people have resigned, and the
        last side left wins. Until then the computer plays your seat. It is safe to send again."""
        return self.match(seating.resign(self.player, id))


class Rematch(MatchResource):
    @operation(
        "rematch",
        "Play again",
        tag="matches",
        body=(Rematching, {"ask": True}),
        answers={200: a_match(examples.match(0))},
        errors=[refusals.NotSeated(), refusals.MatchNotFinished(), *JOIN_ERRORS],
    )
    def post(self, request: Request, id: str) -> MatchView:
        """Answers with the next match, which has the same settings and seats. Everyone who asks gets the same
        match, unless it has been abandoned. The other players learn of it from `rematch_offered` and
        `rematch_id`, and take their seats by calling `rematch` too, even if they have declined before."""
        return self.arrive(rematches.rematch(self.player, id, ask=self.body["ask"]))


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
        return self.match(seating.react(self.player, id, self.body["reaction"]))
