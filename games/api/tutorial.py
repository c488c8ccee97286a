"""The tutorial."""

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers as s
from rest_framework.request import Request

from games import tutorial
from games.api.base import Resource, answer
from games.api.input.fields import Form, Items, MoveField
from games.api.problems import Problem
from games.api.spec.events import event_list
from games.api.spec.operations import Answer, operation
from games.api.spec.shapes import Match, Shape, moves
from games.engine.view import View
from games.language import Language, Text

_NUMBER = OpenApiParameter(
    "number",
    {"type": "integer", "minimum": 1, "maximum": len(tutorial.STEPS)},
    "path",
    description="The step.",
)


class TutorialMoves(Form):
    """Your play in one step."""

    moves = Items(MoveField(), 64, required=False, help_text="Your moves so far; none to begin the step.")


class TutorialStep(Shape):
    """One lesson."""

    number = s.IntegerField()
    title = s.CharField()


class Tutorial(Shape):
    """The lessons, in order."""

    steps = TutorialStep(many=True)


class TutorialProgress(Shape):
    """A step after your moves."""

    title = s.CharField()
    text = s.CharField(help_text="The lesson, and what to do now.")
    feedback = s.CharField(
        allow_null=True, help_text="On your last move. A wrong one is explained, and not played."
    )
    done = s.BooleanField()
    moves = moves("Those of your moves that were played.")
    match = Match()
    events = event_list()


def _contents(language: Language) -> View:
    steps = enumerate(tutorial.STEPS, 1)
    return {"steps": [{"number": number, "title": step.title.into(language)} for number, step in steps]}


class Steps(Resource):
    needs_token = reads_token = False

    @operation(
        "get_tutorial",
        "The tutorial's steps",
        tag="learning",
        token="unused",
        answers={200: Answer("The steps.", Tutorial, _contents("en"))},
    )
    def get(self, request: Request) -> HttpResponse:
        """Twelve steps, in Romanian or English by `Accept-Language`."""
        return answer(_contents(self.language))


class Step(Resource):
    needs_token = reads_token = False

    @operation(
        "play_tutorial_step",
        "Play a step of the tutorial",
        tag="learning",
        token="unused",
        parameters=[_NUMBER],
        body=(TutorialMoves, {"moves": []}),
        answers={200: Answer("Where the step stands.", TutorialProgress, tutorial.attempt(1, [], "en"))},
        errors=["not_found"],
    )
    def post(self, request: Request, number: int) -> HttpResponse:
        """A scripted deal on the real engine. Nothing is stored: send all the step's moves each time."""
        if not 1 <= number <= len(tutorial.STEPS):
            text = Text("The steps are numbered 1 to {last}.", "Pașii sunt numerotați de la 1 la {last}.")
            raise Problem("not_found", text.format(last=len(tutorial.STEPS)))
        return answer(tutorial.attempt(number, self.body(TutorialMoves).get("moves", []), self.language))
