"""The API's routes, the busiest first. The middleware has already dropped a trailing slash."""

from django.urls import path, register_converter
from django.urls.converters import StringConverter

from games.api import advice, bots, following, matches, players, records, server, tables, tutorial


class MatchId(StringConverter):
    regex = "[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"

    def to_python(self, value: str) -> str:
        return value.lower()


register_converter(MatchId, "match")

_MATCH = "api/v1/matches/<match:id>"

urlpatterns = [
    path(f"{_MATCH}/moves", matches.Moves.as_view()),
    path(f"{_MATCH}/events", following.Events.as_view()),
    path(f"{_MATCH}/stream", following.Stream.as_view()),
    path(_MATCH, matches.OneMatch.as_view()),
    path(f"{_MATCH}/ticket", following.Tickets.as_view()),
    path(f"{_MATCH}/start", matches.Start.as_view()),
    path(f"{_MATCH}/leave", matches.Leave.as_view()),
    path(f"{_MATCH}/rematch", matches.Rematch.as_view()),
    path(f"{_MATCH}/reactions", matches.Reactions.as_view()),
    path(f"{_MATCH}/record", records.Record.as_view()),
    path(f"{_MATCH}/hint", advice.Hints.as_view()),
    path(f"{_MATCH}/review", advice.Reviews.as_view()),
    path("api/v1/matches", tables.Matches.as_view()),
    path("api/v1/matches/join", tables.Join.as_view()),
    path("api/v1/invitations/<str:code>", tables.Invitation.as_view()),
    path("api/v1/quick-match", tables.Quick.as_view()),
    path("api/v1/lobby", tables.Lobby.as_view()),
    path("api/v1/players", players.Players.as_view()),
    path("api/v1/players/me", players.Me.as_view()),
    path("api/v1/replays", records.Replays.as_view()),
    path("api/v1/tutorial", tutorial.Steps.as_view()),
    path("api/v1/tutorial/<int:number>", tutorial.Step.as_view()),
    path("api/v1/bots", bots.Bots.as_view()),
    path("api/v1/openapi.json", server.Document.as_view()),
    path("healthz", server.Healthz.as_view()),
]
