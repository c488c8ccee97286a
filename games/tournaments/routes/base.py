"""The base classes and helpers that the views for tournaments share."""

from collections.abc import Sequence

from drf_spectacular.utils import OpenApiParameter
from rest_framework.authentication import BaseAuthentication
from rest_framework.permissions import AllowAny, BasePermission

from games.http.authentication import TokenOrAppKey
from games.http.operations import Answer
from games.http.tickets import SpectatorAuthentication
from games.http.views import Resource
from games.models import Tournament
from games.tournaments import errors, selectors
from games.tournaments.routes import examples

A_TOURNAMENT = Answer("The tournament as you now see it.", examples.TOURNAMENT)


def id_in_path(name: str, about: str) -> OpenApiParameter:
    return OpenApiParameter(name, {"type": "string", "format": "uuid"}, "path", description=about)


TOURNAMENT_ID = id_in_path("id", "The tournament's id.")


class TournamentResource(Resource):
    """A route under /tournaments/{id}. By default it takes a player's token or an app's key."""

    authentication_classes: Sequence[type[BaseAuthentication]] = [TokenOrAppKey]
    path_parameters = [TOURNAMENT_ID]
    refusals: Sequence[Exception] = [errors.TournamentNotFound()]

    def tournament(self) -> Tournament:
        return selectors.visible(self.kwargs["id"], self.reader)


class Watching(TournamentResource):
    """A route for anyone who can see the tournament, or has a ticket for it."""

    authentication_classes = [SpectatorAuthentication]
    permission_classes: Sequence[type[BasePermission]] = [AllowAny]


class Organising(TournamentResource):
    """A route for the organiser alone."""

    refusals = [errors.TournamentNotFound(), errors.NotOrganiser()]
