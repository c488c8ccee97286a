"""The tutorial as callers get it."""

from typing import Annotated, TypedDict

from games.engine.shapes.events import EventView
from games.engine.shapes.kinds import Move
from games.engine.shapes.match import MatchView


class TutorialStepView(TypedDict):
    """One lesson."""

    number: int
    title: str


class TutorialView(TypedDict):
    """The lessons, in order."""

    steps: list[TutorialStepView]


class TutorialProgressView(TypedDict):
    """A step after your moves."""

    title: str
    text: Annotated[str, "The lesson, and what to do now."]
    feedback: Annotated[str | None, "On your last move. A wrong one is explained, and not played."]
    done: bool
    moves: Annotated[list[Move], "Those of your moves that were played."]
    match: MatchView
    events: Annotated[list[EventView], "Here each has its `text`."]
