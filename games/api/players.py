"""Guests."""

import secrets

from django.http import HttpResponse
from rest_framework import serializers as s
from rest_framework.request import Request

from games import selectors
from games.api.base import Resource, answer
from games.api.input.fields import Form, Name
from games.api.spec import examples
from games.api.spec.operations import Answer, operation
from games.api.spec.shapes import Shape, number
from games.language import Text
from games.limits import rates
from games.services import players

_NAME = "Any script, without control characters. Stored as NFC."


class CreatePlayer(Form):
    """A new guest."""

    name = Name(required=False, allow_null=True, help_text=f"{_NAME} One is made up if absent.")


class RenamePlayer(Form):
    """A change to your profile."""

    name = Name(required=False, help_text=_NAME)


class NewPlayer(Shape):
    """A guest with their token."""

    id = s.UUIDField()
    name = s.CharField()
    token = s.CharField(help_text="Shown only now. It lasts until the player is deleted.")


class PlayerStats(Shape):
    """Counts of finished matches."""

    matches = number("Played to the end, by you or by the computer in your place.")
    wins = number("Those that your side won, unless you had left.")


class Profile(Shape):
    """Yourself."""

    id = s.UUIDField()
    name = s.CharField()
    stats = PlayerStats()


_PROFILE = Answer(
    "Your profile.", Profile, {"id": examples.ANA, "name": "Ana", "stats": {"matches": 5, "wins": 3}}
)


class Players(Resource):
    needs_token = reads_token = False

    @operation(
        "create_player",
        "Make a guest",
        tag="players",
        token="unused",
        body=(CreatePlayer, {"name": "Ana"}),
        answers={201: Answer("The guest.", NewPlayer, {"id": examples.ANA, "name": "Ana", "token": "sep_…"})},
    )
    def post(self, request: Request) -> HttpResponse:
        """There is no account and no password: keep the token, which is the only way to be this player."""
        name = self.body(CreatePlayer).get("name")
        rates.spend("guests", self.address)
        made_up = Text("Guest {n}", "Oaspete {n}").format(n=1000 + secrets.randbelow(9000))
        player, token = players.create(name or made_up.into(self.language))
        return answer({"id": player.id, "name": player.name, "token": token}, 201)


class Me(Resource):
    @operation("get_me", "Your profile", tag="players", answers={200: _PROFILE})
    def get(self, request: Request) -> HttpResponse:
        """Also the way to learn whether a stored token still works."""
        return answer(selectors.profile(self.player))

    @operation(
        "rename_me",
        "Change your name",
        tag="players",
        body=(RenamePlayer, {"name": "Ana"}),
        answers={200: _PROFILE},
    )
    def patch(self, request: Request) -> HttpResponse:
        """The new name shows in all your matches, past ones too."""
        if name := self.body(RenamePlayer).get("name"):
            players.rename(self.player, name)
        return answer(selectors.profile(self.player))

    @operation("delete_me", "Delete yourself", tag="players", answers={204: Answer("Deleted.")})
    def delete(self, request: Request) -> HttpResponse:
        """Revokes the token, leaves your open matches, and removes your name everywhere."""
        players.delete(self.player)
        return HttpResponse(status=204)
