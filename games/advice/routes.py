"""Hints and game reviews."""

from typing import Any

from rest_framework.request import Request
from rest_framework.response import Response

from games import errors
from games.advice import services
from games.advice.shapes import DecisionView, HintView, PendingView, RatedMoveView, ReviewView
from games.engine import refusals
from games.engine.cards import rank_of
from games.http.input.fields import LARGEST, Number
from games.http.input.forms import Form
from games.http.operations import Answer, operation
from games.language import Language
from games.matches.routes.base import TURN_ERRORS, ForTurn, MatchResource

_REASON = "It takes the trick back and keeps your 7."


class AskHint(ForTurn):
    """The turn that you want a hint for."""


class ReviewQuery(Form):
    game = Number(1, LARGEST, required=False, help_text="The game's number; the last finished one if absent.")


def _rated(rating: dict[str, Any], language: Language) -> RatedMoveView:
    return {"move": rating["move"], "win_chance": rating["win_chance"], "reason": rating["reason"][language]}


def _decision(position: dict[str, Any], language: Language) -> DecisionView:
    own = next(rating for rating in position["ratings"] if rating["move"] == position["move"])
    best = position["ratings"][0]
    # Suits never matter, so another card of the expert's rank is the expert's choice.
    if rank_of(own["move"]) == rank_of(best["move"]):
        best = own
    return {
        "turn": position["turn"],
        "seq": position["seq"],
        "move": own["move"],
        "win_chance": own["win_chance"],
        "best_move": best["move"],
        "best_win_chance": best["win_chance"],
        "agrees": own["win_chance"] >= best["win_chance"],
        "reason": best["reason"][language],
    }


def _pending() -> Response:
    return Response(PendingView(retry_after=1), 202, headers={"Retry-After": "1"})


_PENDING = Answer("A worker is on it. Send the same request again.", {"retry_after": 1}, PendingView)
_RATINGS = [
    {"move": "KS", "win_chance": 0.58, "reason": {"en": _REASON}},
    {"move": "gata", "win_chance": 0.51, "reason": {"en": "It gives up a trick with no points."}},
]
_HINT = {"turn": 3, "moves": [_rated(rating, "en") for rating in _RATINGS]}
_REVIEW = {
    "game": 1,
    "decisions": [_decision({"turn": 3, "seq": 6, "move": "gata", "ratings": _RATINGS}, "en")],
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
        """On your turn, where you are the only person at the table. The expert sees only what you see."""
        hint = services.hint(self.player, id, self.body["turn"])
        if not hint.done:
            return _pending()
        moves = [_rated(rating, self.language) for rating in hint.positions[0]["ratings"]]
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
        """Each of your decisions in a finished game beside the expert's, judged on what you saw then."""
        review = services.review(self.player, id, self.query.get("game"))
        if not review.done:
            return _pending()
        decisions = [_decision(position, self.language) for position in review.positions]
        return {"game": review.number, "decisions": decisions}
