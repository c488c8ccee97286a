"""The list of computer players."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpResponse
from rest_framework import serializers as s
from rest_framework.request import Request

from games.api.base import Resource, answer
from games.api.spec.operations import Answer, operation
from games.api.spec.shapes import Shape
from games.engine.match import LEVELS, STYLES, Level, Style
from games.engine.view import View
from games.language import Text

_LEVELS: dict[Level, tuple[Text, Text]] = {
    "beginner": (
        Text("Beginner", "Începător"),
        Text("Knows the rules, and makes a learner's mistakes.", "Știe regulile, dar greșește ca un novice."),
    ),
    "medium": (
        Text("Medium", "Mediu"),
        Text("Plays soundly, and remembers the cards.", "Joacă solid și ține minte cărțile."),
    ),
    "expert": (
        Text("Expert", "Expert"),
        Text(
            "Looks ahead through the deals that are still possible.", "Calculează împărțirile încă posibile."
        ),
    ),
}
_STYLES: dict[Style, tuple[Text, Text]] = {
    "cautious": (
        Text("Cautious", "Prudent"),
        Text(
            "Holds back points and cutters, and is quick to say gata.",
            "Își păzește punctele și tăieturile și spune repede gata.",
        ),
    ),
    "balanced": (
        Text("Balanced", "Echilibrat"),
        Text("Goes for as many points as it can.", "Caută să strângă cât mai multe puncte."),
    ),
    "aggressive": (
        Text("Aggressive", "Agresiv"),
        Text(
            "Opens with points, and likes to cut and continue.", "Deschide cu puncte, taie și continuă des."
        ),
    ),
    "team_player": (
        Text("Team player", "Jucător de echipă"),
        Text(
            "Gives its partner points and leaves them their tricks. Without one it is balanced.",
            "Îi dă puncte partenerului și nu taie peste el. Fără partener joacă echilibrat.",
        ),
    ),
    "expert": (
        Text("Expert", "Expert"),
        Text(
            "Aims at winning the game, and reads hands from the play.",
            "Joacă la victorie și deduce cărțile celorlalți.",
        ),
    ),
}


class Wording(Shape):
    """A text in both languages."""

    en = s.CharField()
    ro = s.CharField()


class BotLevel(Shape):
    """How well a computer plays."""

    id = s.ChoiceField(LEVELS)
    name = Wording()
    description = Wording()


class BotStyle(BotLevel):
    """In what manner a computer plays."""

    id = s.ChoiceField(STYLES)


class BotCatalog(Shape):
    """Any level goes with any style."""

    levels = BotLevel(many=True)
    styles = BotStyle(many=True)


def _listed(entries: Mapping[Any, tuple[Text, Text]]) -> list[View]:
    return [
        {"id": id, "name": {"en": name.en, "ro": name.ro}, "description": {"en": about.en, "ro": about.ro}}
        for id, (name, about) in entries.items()
    ]


_CATALOG = {"levels": _listed(_LEVELS), "styles": _listed(_STYLES)}


class Bots(Resource):
    needs_token = reads_token = False

    @operation(
        "list_bots",
        "The computer players",
        tag="learning",
        token="unused",
        answers={200: Answer("Levels and styles.", BotCatalog, _CATALOG)},
    )
    def get(self, request: Request) -> HttpResponse:
        """A computer knows only what a person in its seat would."""
        return answer(_CATALOG)
