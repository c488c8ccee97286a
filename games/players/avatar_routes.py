"""The route that lists the drawn faces among which a player can choose."""

from typing import Annotated, TypedDict

from django.templatetags.static import static
from rest_framework.request import Request

from games.engine.avatars import AVATARS
from games.engine.shapes.kinds import Avatar
from games.http.operations import Answer, operation
from games.http.views import AnonymousResource
from games.language import Text

NAMES = {
    "fox": Text("Fox"),
    "bear": Text("Bear"),
    "owl": Text("Owl"),
    "cat": Text("Cat"),
    "rooster": Text("Rooster"),
    "sheep": Text("Sheep"),
    "frog": Text("Frog"),
    "hare": Text("Hare"),
    "headscarf": Text("Woman in a headscarf"),
    "flower": Text("Woman with a flower"),
    "braids": Text("Woman with braids"),
    "curls": Text("Woman with curls"),
    "bun": Text("Woman with a bun"),
    "beret": Text("Woman in a beret"),
    "moustache": Text("Man with a moustache"),
    "straw_hat": Text("Man in a straw hat"),
    "spectacles": Text("Man with spectacles"),
    "cap": Text("Man in a cap"),
    "beard": Text("Man with a beard"),
    "sunglasses": Text("Man in sunglasses"),
}


class NamedAvatarView(TypedDict):
    """A drawn face."""

    avatar: Avatar
    name: Annotated[str, "What it shows, in your language."]
    svg: Annotated[str, "The URL of its picture: a square on a transparent ground, to be cut to a circle."]


class AvatarCatalogView(TypedDict):
    """Every face."""

    avatars: list[NamedAvatarView]


_FOX = NamedAvatarView(avatar="fox", name="Fox", svg="https://example.org/static/avatars/fox.svg")


class Avatars(AnonymousResource):
    @operation(
        "list_avatars",
        "The players' faces",
        tag="players",
        translated=True,
        answers={200: Answer("All of them. The example shows only one.", {"avatars": [_FOX]})},
    )
    def get(self, request: Request) -> AvatarCatalogView:
        """Choose yours with `rename_me`. Until then you have one of the animals."""
        folder = request.build_absolute_uri(static("")) + "avatars"
        shown = [
            NamedAvatarView(avatar=each, name=NAMES[each].into(self.language), svg=f"{folder}/{each}.svg")
            for each in AVATARS
        ]
        return {"avatars": shown}
