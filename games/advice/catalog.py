"""The list of computer players."""

from typing import TypedDict

from rest_framework.request import Request

from games.engine.shapes.kinds import Level, Style
from games.http.operations import Answer, operation
from games.http.views import AnonymousResource
from games.language import Text

_LEVELS: dict[Level, tuple[Text, Text]] = {
    "beginner": (
        Text("Beginner"),
        Text("Knows the rules, and makes a learner's mistakes."),
    ),
    "medium": (
        Text("Medium"),
        Text("Plays soundly, and remembers the cards."),
    ),
    "expert": (
        Text("Expert"),
        Text("Looks ahead through the deals that are still possible."),
    ),
}
_STYLES: dict[Style, tuple[Text, Text]] = {
    "cautious": (
        Text("Cautious"),
        Text("Holds back points and cutters, and is quick to say gata."),
    ),
    "balanced": (
        Text("Balanced"),
        Text("Goes for as many points as it can."),
    ),
    "aggressive": (
        Text("Aggressive"),
        Text("Opens with points, and likes to cut and continue."),
    ),
    "team_player": (
        Text("Team player"),
        Text("Gives its partner points and leaves them their tricks. Without one it is balanced."),
    ),
    "expert": (
        Text("Expert"),
        Text("Aims at winning the game, and reads hands from the play."),
    ),
}


class WordingView(TypedDict):
    """A text in both languages."""

    en: str
    ro: str


class Described(TypedDict):
    name: WordingView
    description: WordingView


class BotLevelView(Described):
    """How well a computer plays."""

    id: Level


class BotStyleView(Described):
    """In what manner a computer plays."""

    id: Style


class BotCatalogView(TypedDict):
    """Any level goes with any style."""

    levels: list[BotLevelView]
    styles: list[BotStyleView]


def _described(name: Text, about: Text) -> Described:
    return {"name": {"en": name.en, "ro": name.ro}, "description": {"en": about.en, "ro": about.ro}}


_CATALOG: BotCatalogView = {
    "levels": [{"id": level, **_described(*words)} for level, words in _LEVELS.items()],
    "styles": [{"id": style, **_described(*words)} for style, words in _STYLES.items()],
}


class Bots(AnonymousResource):
    @operation(
        "list_bots",
        "The computer players",
        tag="learning",
        answers={200: Answer("Levels and styles.", _CATALOG)},
    )
    def get(self, request: Request) -> BotCatalogView:
        """A computer knows only what a person in its seat would."""
        return _CATALOG
