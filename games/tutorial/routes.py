"""The tutorial."""

from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from games import tutorial
from games.http.input.decks import DeckQuery
from games.http.input.fields import Items, MoveField
from games.http.input.forms import Form
from games.http.operations import Answer, operation
from games.http.problems import Problem
from games.http.views import AnonymousResource
from games.language import Language, Text
from games.tutorial.shapes import TutorialProgressView, TutorialView

_NUMBER = OpenApiParameter(
    "number",
    {"type": "integer", "minimum": 1, "maximum": len(tutorial.STEPS)},
    "path",
    description="The step.",
)


class TutorialMoves(Form):
    """Your play in one step."""

    moves = Items(MoveField(), 64, default=list, help_text="Your moves so far; none to begin the step.")


def _no_such_step() -> Problem:
    text = Text("The steps are numbered 1 to {last}.")
    return Problem("not_found", text.format(last=len(tutorial.STEPS)))


def _contents(language: Language) -> TutorialView:
    steps = enumerate(tutorial.STEPS, 1)
    return {"steps": [{"number": number, "title": step.title.into(language)} for number, step in steps]}


class Steps(AnonymousResource):
    @operation(
        "get_tutorial",
        "The tutorial's steps",
        tag="learning",
        translated=True,
        answers={200: Answer("The steps.", _contents("en"))},
    )
    def get(self, request: Request) -> TutorialView:
        """Twelve steps, which teach the preset `septica`."""
        return _contents(self.language)


class Step(AnonymousResource):
    @operation(
        "play_tutorial_step",
        "Play a step of the tutorial",
        tag="learning",
        translated=True,
        parameters=[_NUMBER],
        query=DeckQuery,
        body=(TutorialMoves, {"moves": []}),
        answers={200: Answer("Where the step stands.", tutorial.attempt(1, [], "en"))},
        errors=[_no_such_step()],
    )
    def post(self, request: Request, number: int) -> TutorialProgressView:
        """A scripted deal on the real engine. Nothing is stored: send all the step's moves each time."""
        if not 1 <= number <= len(tutorial.STEPS):
            raise _no_such_step()
        return tutorial.attempt(number, self.body["moves"], self.language, self.deck)
