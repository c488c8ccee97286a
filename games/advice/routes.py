"""Hints and game reviews."""

from rest_framework.request import Request
from rest_framework.response import Response

from games import errors
from games.advice import services, verdicts
from games.advice.shapes import HintView, LuckView, PendingView, ReviewView
from games.engine import refusals
from games.http.input.fields import LARGEST, Number
from games.http.input.forms import Form
from games.http.operations import Answer, operation
from games.matches.routes.base import TURN_ERRORS, ForTurn, MatchResource


class AskHint(ForTurn):
    """The turn that you want a hint for."""


class ReviewQuery(Form):
    game = Number(1, LARGEST, required=False, help_text="The game's number; the last finished one if absent.")


def _pending() -> Response:
    return Response(PendingView(retry_after=1), 202, headers={"Retry-After": "1"})


_PENDING = Answer("A worker is on it. Send the same request again.", {"retry_after": 1}, PendingView)
_RATINGS: list[verdicts.Stored] = [
    {
        "move": "KS",
        "win_chance": 0.58,
        "reason": {"en": "Continues without spending a cutter."},
        "experts_reason": {"en": "The expert continues without spending a cutter."},
    },
    {
        "move": "gata",
        "win_chance": 0.51,
        "reason": {"en": "Lets a trick without points go."},
        "mistake": True,
    },
]
_HINT = {"turn": 3, "moves": verdicts.rated_moves(_RATINGS, "en")}
_LUCK = {"game": 1, "deal_chances": [0.31, 0.69]}
_REVIEW = {
    **_LUCK,
    "decisions": [verdicts.decision({"turn": 3, "seq": 6, "move": "gata", "ratings": _RATINGS}, "en")],
}


class Hints(MatchResource):
    @operation(
        "get_hint",
        "Ask the expert",
        tag="learning",
        translated=True,
        body=(AskHint, {"turn": 3}),
        answers={200: Answer("The hint.", _HINT), 202: _PENDING},
        errors=[*TURN_ERRORS, errors.HintsUnavailable()],
    )
    def post(self, request: Request, id: str) -> HintView | Response:
        """On your turn, where you are the only person at an unrated table. The expert sees only what you
        see."""
        hint = services.hint(self.player, id, self.body["turn"])
        if not hint.done:
            return _pending()
        moves = verdicts.rated_moves(hint.positions[0]["ratings"], self.language)
        return {"turn": hint.number, "moves": moves}


class Reviews(MatchResource):
    @operation(
        "get_review",
        "Review a game",
        tag="learning",
        translated=True,
        query=ReviewQuery,
        answers={200: Answer("The review.", _REVIEW), 202: _PENDING},
        errors=[refusals.NotSeated(), refusals.MatchNotFinished()],
    )
    def get(self, request: Request, id: str) -> ReviewView | Response:
        """Each of your decisions in a finished game beside the expert's, judged on what you saw then. A
        rated match must be over.

        To try a position again, get the match with `at` one below the decision's `seq`, let the player
        choose, and show that move's entry in `moves`. This shows no hidden card and changes nothing."""
        review = services.review(self.player, id, self.query.get("game"))
        luck = services.luck(self.player, id, review.number)
        if not services.is_ready(review, luck):
            return _pending()
        decisions = [verdicts.decision(position, self.language) for position in review.positions]
        return {"game": review.number, "deal_chances": verdicts.deal_chances(luck), "decisions": decisions}


class Luck(MatchResource):
    @operation(
        "get_luck",
        "Ask how good the cards were",
        tag="learning",
        query=ReviewQuery,
        answers={200: Answer("Each side's chance with this deal.", _LUCK), 202: _PENDING},
        errors=[refusals.NotSeated(), refusals.MatchNotFinished()],
    )
    def get(self, request: Request, id: str) -> LuckView | Response:
        """The `deal_chances` of a review without the rest, which is much quicker. The game must be finished,
        and a rated match must be over."""
        luck = services.luck(self.player, id, self.query.get("game"))
        chances = verdicts.deal_chances(luck)
        return {"game": luck.number, "deal_chances": chances} if chances else _pending()
