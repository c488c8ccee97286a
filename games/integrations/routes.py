"""The routes for apps. An app sees its players' matches as a spectator would."""

from functools import partial
from typing import Annotated, cast

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from games import errors
from games.engine import refusals
from games.engine.shapes.kinds import Time
from games.engine.shapes.match import MatchView
from games.engine.view import timestamp
from games.http.input.forms import refuse
from games.http.operations import Answer, operation
from games.http.spec import examples
from games.http.views import Resource
from games.integrations import forms, notices, selectors, services
from games.integrations.authentication import AppKey
from games.integrations.notices import NoticeListView, NoticeView
from games.language import Text
from games.live import topic_poll
from games.live.response import can_wait, live
from games.matches.routes.base import DAMAGED, MATCH_ID, MatchListView, a_list, listing
from games.matches.routes.finding import IDEMPOTENCY_KEY, idempotency_key
from games.models import App
from games.models.players import EXTERNAL_ID_LENGTH
from games.players import public_profile
from games.players.public_profile import PublicProfileView
from games.players.routes import ANA
from games.players.selectors import identity
from games.players.shapes import Identity

NO_SUCH_MEMBER = Text("The app has no such player, or they are banned. PUT /app/players/… makes one.")
_MATCH: MatchView = {**examples.match(0, None), "members": [{"seat": 0, "external_id": "user-17"}]}
_ENDED: MatchView = {
    **_MATCH,
    "status": "finished",
    "turn": None,
    "winner": 0,
    "leading_sides": [0],
    "seats": [{**seat, "outcome": "lost" if seat["side"] else "won"} for seat in _MATCH["seats"]],
    "ended_at": examples.TIME,
    "end_reason": "organiser",
    "end_note": "The other side had to leave.",
}
_NOTICE = NoticeView(
    id=examples.OTHER_ID,
    type="your_turn",
    at=examples.TIME,
    match_id=examples.MATCH_ID,
    tournament_id=None,
    seq=3,
    label="round 1",
    external_id="user-17",
)


class AppPlayerView(Identity):
    """One of an app's players, with a token to play as them."""

    token: Annotated[str, "An ordinary player's token. Earlier tokens work until they expire."]
    expires_at: Time


class AppResource(Resource):
    authentication_classes = [AppKey]

    @property
    def app(self) -> App:
        return cast(App, self.request.user)


class AppPlayer(AppResource):
    path_parameters = [
        OpenApiParameter(
            "external_id",
            {"type": "string", "minLength": 1, "maxLength": EXTERNAL_ID_LENGTH},
            "path",
            description="The app's own name for its user.",
        )
    ]

    @operation(
        "get_app_player",
        "One of your users",
        tag="apps",
        answers={200: Answer("The profile.", {**public_profile.EXAMPLE, "versus": None})},
        errors=[services.NoSuchUser()],
    )
    def get(self, request: Request, external_id: str) -> PublicProfileView:
        """Returns the player's public profile, with their ratings. It makes no token."""
        forms.check_external_id(request, external_id)
        return public_profile.public_profile(services.find_player(self.app, external_id), None)

    @operation(
        "put_app_player",
        "Get a token for one of your users",
        tag="apps",
        body=(forms.PutAppPlayer, {"name": "Ana"}),
        answers={200: Answer("The player.", {**ANA, "token": "sep_…", "expires_at": examples.TIME})},
    )
    def put(self, request: Request, external_id: str) -> AppPlayerView:
        """Creates or finds the player, and returns a token that works for a day. The same `external_id`
        always names the same player, so you do not need to store anything. It is safe to retry.
        """
        forms.check_external_id(request, external_id)
        try:
            player, token, expires_at = services.put_player(
                self.app, external_id, self.body.get("name"), self.language, self.body.get("kind")
            )
        except services.KindIsFixed:
            refuse(Text("This player exists with another kind, and a kind never changes."), "kind")
        return {**identity(player), "token": token, "expires_at": timestamp(expires_at)}

    @operation(
        "delete_app_player",
        "Delete one of your users",
        tag="apps",
        answers={204: Answer("Deleted.")},
        errors=[services.NoSuchUser()],
    )
    def delete(self, request: Request, external_id: str) -> None:
        """Deletes the player as `delete_me` does. If you use the external id again, it names a new player."""
        forms.check_external_id(request, external_id)
        services.delete_player(self.app, external_id)


class AppMatches(AppResource):
    @operation(
        "list_app_matches",
        "Your players' matches",
        tag="apps",
        query=forms.AppMatchesQuery,
        answers={200: a_list(_MATCH)},
    )
    def get(self, request: Request) -> MatchListView:
        """The matches that you made or were told of, and those where a player of yours sits. Newest first."""
        select = partial(selectors.matches, self.app, self.query.get("status"), self.query.get("label"))
        return listing(self, select, None, str(self.app.id))

    @operation(
        "create_app_match",
        "Seat your players",
        tag="apps",
        parameters=[IDEMPOTENCY_KEY],
        body=(forms.CreateAppMatch, {"label": "round 1", "seats": [{"external_id": "user-17"}, {"bot": {}}]}),
        answers={201: Answer("The match.", _MATCH)},
        errors=[errors.IdempotencyConflict()],
    )
    def post(self, request: Request) -> MatchView:
        """The match starts at once, unless it has `check_in_seconds` or an open seat. While it waits, you
        are shown its `code`. Each player's own token joins it and plays their seat.
        """
        try:
            update = services.create_match(
                self.app, *forms.read_app_match(self.body), idempotency_key(request)
            )
        except services.CannotSeat as error:
            refuse(NO_SUCH_MEMBER, f"seats[{error.seat}].external_id")
        return update.match_for(None, str(self.app.id))


class AppMatch(AppResource):
    @operation(
        "get_app_match",
        "One of your players' matches",
        tag="apps",
        parameters=[MATCH_ID],
        answers={200: Answer("The match.", _MATCH)},
        errors=[errors.MatchNotFound()],
    )
    def get(self, request: Request, id: str) -> MatchView:
        """Returns the match as a spectator sees it, even if it is private."""
        return selectors.match(self.app, id).match_for(None, str(self.app.id))


class AppMatchEnd(AppResource):
    @operation(
        "end_app_match",
        "Rule on a match, or cancel it",
        tag="apps",
        parameters=[MATCH_ID],
        body=(forms.EndAppMatch, {"winner": 0, "note": "The other side had to leave."}),
        answers={200: Answer("The match, which is now over.", _ENDED)},
        errors=[
            errors.MatchNotFound(),
            services.NotTheOrganiser(),
            refusals.MatchIsOver(),
            DAMAGED,
        ],
    )
    def post(self, request: Request, id: str) -> MatchView:
        """Ends a match that you made, outside a tournament. The outcomes follow `winner`, but count in no
        statistics. A match that still has an open seat can only be cancelled. It is safe to retry.
        """
        update = services.end_match(self.app, id, self.body["winner"], self.body.get("note"))
        return update.match_for(None, str(self.app.id))


class Notices(AppResource):
    @operation(
        "list_notices",
        "Notices about your players' matches",
        tag="apps",
        query=forms.NoticesQuery,
        answers={200: Answer("The notices.", {"notices": [_NOTICE], "cursor": "41", "more": False})},
    )
    def get(self, request: Request) -> NoticeListView | HttpResponse:
        """Returns up to 500 notices after a cursor, and never skips one. If there are none yet and you send
        `wait`, the server answers when there is one. Notices are kept for 7 days.
        """
        app, wait = self.app, self.query["wait"]
        read = partial(notices.page_after, app, self.query.get("after", 0))
        page = read()
        if page["notices"] or not (wait and can_wait(request)):
            return page
        poll = topic_poll.long_poll(
            notices.topic(app.id), wait, page, read, lambda later: bool(later["notices"])
        )
        return live(self, poll)
