"""The list of computer players."""

from typing import NotRequired, TypedDict, cast

from rest_framework.request import Request

from games.engine.shapes.kinds import Level, Style
from games.http.operations import Answer, operation
from games.http.views import AnonymousResource
from games.language import Text, languages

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
    """A text in each of the server's languages."""

    en: str
    ro: str
    cs: NotRequired[str]
    hu: NotRequired[str]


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


def _catalog() -> BotCatalogView:
    def wording(text: Text) -> WordingView:
        return cast(WordingView, {language: text.into(language) for language in languages()})

    def described(name: Text, about: Text) -> Described:
        return {"name": wording(name), "description": wording(about)}

    return {
        "levels": [{"id": level, **described(*words)} for level, words in _LEVELS.items()],
        "styles": [{"id": style, **described(*words)} for style, words in _STYLES.items()],
    }


# The example is written out, because translating one would read the catalogues whenever a process starts.
_EXPERT: Described = {
    "name": {"en": "Expert", "ro": "Expert", "cs": "Expert", "hu": "Mester"},
    "description": {
        "en": "Looks ahead through the deals that are still possible.",
        "ro": "Calculează împărțirile încă posibile.",
        "cs": "Propočítává rozdání, která jsou ještě možná.",
        "hu": "Végiggondolja a még lehetséges leosztásokat.",
    },
}
_EXAMPLE = {"levels": [{"id": "expert", **_EXPERT}], "styles": [{"id": "expert", **_EXPERT}]}


class Bots(AnonymousResource):
    @operation(
        "list_bots",
        "The computer players",
        tag="learning",
        answers={200: Answer("Levels and styles.", _EXAMPLE)},
    )
    def get(self, request: Request) -> BotCatalogView:
        """A computer knows only what a person in its seat would."""
        return _catalog()
