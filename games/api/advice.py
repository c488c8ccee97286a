"""Hints and game reviews."""

from typing import Any

from django.http import HttpResponse
from rest_framework import serializers as s
from rest_framework.request import Request

from games.api.base import Resource, answer
from games.api.input.fields import Form, QueryNumber
from games.api.input.matches import LARGEST
from games.api.matches import TURN_ERRORS, ForTurn
from games.api.spec.operations import MATCH_ID, Answer, operation
from games.api.spec.shapes import Shape, number
from games.engine.cards import MOVES, rank_of
from games.engine.view import View
from games.language import Language
from games.services import advice

_REASON = "It takes the trick back and keeps your 7."


def _chance(about: str) -> s.FloatField:
    return s.FloatField(min_value=0, max_value=1, help_text=about)


class AskHint(ForTurn):
    """The turn that you want a hint for."""


class ReviewQuery(Form):
    game = QueryNumber(
        1, LARGEST, required=False, help_text="The game's number; the last finished one if absent."
    )


class Pending(Shape):
    """The answer is not ready."""

    retry_after = number("Seconds, as in the `Retry-After` header.")


class RatedMove(Shape):
    """A move as the expert judges it."""

    move = s.ChoiceField(MOVES)
    win_chance = _chance("Of your side winning this game after it.")
    reason = s.CharField(help_text="One line, in Romanian or English.")


class Hint(Shape):
    """The expert's view of your turn."""

    turn = s.IntegerField()
    moves = RatedMove(many=True, help_text="Every legal move, the best first.")


class Decision(Shape):
    """One of your moves beside the expert's choice."""

    turn = s.IntegerField()
    seq = number("Of your move's event. `get_match` with `at` one lower shows what you saw.")
    move = s.ChoiceField(MOVES)
    win_chance = _chance("After your move.")
    best_move = s.ChoiceField(MOVES)
    best_win_chance = _chance("After the expert's.")
    agrees = s.BooleanField(help_text="Your move is the expert's, or as good.")
    reason = s.CharField(help_text="Why `best_move`, in Romanian or English.")


class Review(Shape):
    """Your decisions in one game."""

    game = s.IntegerField()
    decisions = Decision(many=True, help_text="Forced moves and the computer's moves for you are left out.")


def _rated(rating: dict[str, Any], language: Language) -> View:
    return {"move": rating["move"], "win_chance": rating["win_chance"], "reason": rating["reason"][language]}


def _decision(position: dict[str, Any], language: Language) -> View:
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


def _pending() -> HttpResponse:
    response = answer({"retry_after": 1}, 202)
    response["Retry-After"] = 1
    return response


_PENDING = Answer("A worker is on it. Send the same request again.", Pending, {"retry_after": 1})
_RATINGS = [
    {"move": "KS", "win_chance": 0.58, "reason": {"en": _REASON}},
    {"move": "gata", "win_chance": 0.51, "reason": {"en": "It gives up a trick with no points."}},
]
_HINT = {"turn": 3, "moves": [_rated(rating, "en") for rating in _RATINGS]}
_REVIEW = {
    "game": 1,
    "decisions": [_decision({"turn": 3, "seq": 6, "move": "gata", "ratings": _RATINGS}, "en")],
}


class Hints(Resource):
    @operation(
        "get_hint",
        "Ask the expert",
        tag="learning",
        parameters=[MATCH_ID],
        body=(AskHint, {"turn": 3}),
        answers={200: Answer("The hint.", Hint, _HINT), 202: _PENDING},
        errors=[*TURN_ERRORS, "hints_unavailable"],
    )
    def post(self, request: Request, id: str) -> HttpResponse:
        """On your turn, where you are the only person at the table. The expert sees only what you see."""
        hint = advice.hint(self.player, id, self.body(AskHint)["turn"])
        if not hint.done:
            return _pending()
        moves = [_rated(rating, self.language) for rating in hint.positions[0]["ratings"]]
        return answer({"turn": hint.number, "moves": moves})


class Reviews(Resource):
    query_forms = {"GET": ReviewQuery}

    @operation(
        "get_review",
        "Review a game",
        tag="learning",
        parameters=[MATCH_ID, ReviewQuery],
        answers={200: Answer("The review.", Review, _REVIEW), 202: _PENDING},
        errors=["not_seated", "match_not_finished"],
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """Each of your decisions in a finished game beside the expert's, judged on what you saw then."""
        review = advice.review(self.player, id, self.query.get("game"))
        if not review.done:
            return _pending()
        decisions = [_decision(position, self.language) for position in review.positions]
        return answer({"game": review.number, "decisions": decisions})
