"""Guests."""

import secrets

from rest_framework.request import Request

from games.http.input.forms import Form
from games.http.input.names import Name
from games.http.operations import Answer, operation
from games.http.spec import examples
from games.http.views import AnonymousResource, Resource
from games.language import Text
from games.limits import rates
from games.players import selectors, services
from games.players.shapes import NewPlayerView, ProfileView

_NAME = "Any script, without control characters. Stored as NFC."


class CreatePlayer(Form):
    """A new guest."""

    name = Name(required=False, allow_null=True, help_text=f"{_NAME} One is made up if absent.")


class RenamePlayer(Form):
    """A change to your profile."""

    name = Name(required=False, help_text=_NAME)


_PROFILE = Answer("Your profile.", {"id": examples.ANA, "name": "Ana", "stats": {"matches": 5, "wins": 3}})


class Players(AnonymousResource):
    @operation(
        "create_player",
        "Make a guest",
        tag="players",
        body=(CreatePlayer, {"name": "Ana"}),
        answers={201: Answer("The guest.", {"id": examples.ANA, "name": "Ana", "token": "sep_…"})},
    )
    def post(self, request: Request) -> NewPlayerView:
        """There is no account and no password: keep the token, which is the only way to be this player."""
        name = self.body.get("name")
        rates.spend("guests", self.address)
        made_up = Text("Guest {n}", "Oaspete {n}").format(n=1000 + secrets.randbelow(9000))
        player, token = services.create(name or made_up.into(self.language))
        return {"id": str(player.id), "name": player.name, "token": token}


class Me(Resource):
    @operation("get_me", "Your profile", tag="players", answers={200: _PROFILE})
    def get(self, request: Request) -> ProfileView:
        """Also the way to learn whether a stored token still works."""
        return selectors.profile(self.player)

    @operation(
        "rename_me",
        "Change your name",
        tag="players",
        body=(RenamePlayer, {"name": "Ana"}),
        answers={200: _PROFILE},
    )
    def patch(self, request: Request) -> ProfileView:
        """The new name shows in all your matches, past ones too."""
        if name := self.body.get("name"):
            services.rename(self.player, name)
        return selectors.profile(self.player)

    @operation("delete_me", "Delete yourself", tag="players", answers={204: Answer("Deleted.")})
    def delete(self, request: Request) -> None:
        """Revokes the token, leaves your open matches, and removes your name everywhere."""
        services.delete(self.player)
