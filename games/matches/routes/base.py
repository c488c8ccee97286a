"""The base classes and helpers that the views for matches share."""

from collections.abc import Callable
from typing import Any, TypedDict

from drf_spectacular.utils import OpenApiParameter
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from games.engine import refusals
from games.engine.shapes import kinds
from games.engine.shapes.match import MatchView
from games.errors import MatchDamaged, MatchNotFound, RatedTable
from games.http import wording
from games.http.input.fields import LARGEST, Choice, Number
from games.http.input.forms import Form
from games.http.operations import Answer
from games.http.paging import LAST_PAGE, Next, NextCursor, PageQuery, cursor_text, page_of
from games.http.spec import examples
from games.http.tickets import SpectatorAuthentication
from games.http.views import Resource
from games.live import presence
from games.matches import selectors
from games.storage.match_update import MatchUpdate
from games.storage.paging import Cursor

MATCH_ID = OpenApiParameter("id", {"type": "string", "format": "uuid"}, "path", description="The match's id.")
DAMAGED = MatchDamaged(examples.MATCH_ID, "")
TURN_ERRORS = [
    refusals.NotSeated(),
    wording.refusal_with(refusals.StaleTurn(1, 3), match=examples.match()),
    wording.refusal_with(refusals.NotYourTurn(1), match=examples.match()),
    refusals.MatchNotPlaying(),
    refusals.HasResigned(),
    refusals.HasForfeited(),
    refusals.PlayingOut(),
]
JOIN_ERRORS = [
    refusals.MatchFull(),
    refusals.MatchNotWaiting(),
    refusals.WasKicked(),
    refusals.HasDeclined(),
    RatedTable(),
    refusals.HasResigned(),
    refusals.HasForfeited(),
    refusals.CheckingIn(),
]


class ForTurn(Form):
    turn = Number(0, LARGEST, help_text="The Match's `turn.number`.")


class ListQuery(PageQuery):
    status = Choice(kinds.STATUS, required=False, help_text="Only the matches with this status.")


class MatchListView(TypedDict):
    """Matches, newest first."""

    results: list[MatchView]
    next: Next
    next_cursor: NextCursor


class Seating(Resource):
    """A route that answers with a match in which the caller may just have sat down."""

    def arrive(self, update: MatchUpdate) -> MatchView:
        """Mark the caller as online at the match, and return the match as they see it."""
        presence.seen(update.state.setup.id, self.player)
        return update.match_for(self.player)


class MatchResource(Seating):
    """A route under /matches/{id}."""

    path_parameters = [MATCH_ID]
    refusals = [MatchNotFound(), DAMAGED]

    def match(self, update: MatchUpdate) -> MatchView:
        return update.match_for(self.viewer, self.reader.viewing_app)

    def finalize_response(self, request: Request, response: Response, *args: Any, **kwargs: Any) -> Response:
        # A refused move (409 or 422) also shows that the player is online. After other errors the match may
        # not exist. A damaged match is refused during authentication, when there is no user yet.
        authenticated = "_user" in vars(request)
        # An answer to OPTIONS has not looked at the match at all.
        found_match = request.method != "OPTIONS" and (
            response.status_code < 300 or response.status_code in (409, 422)
        )
        if found_match and authenticated and self.viewer:
            presence.seen(self.kwargs["id"], self.player)
        return super().finalize_response(request, response, *args, **kwargs)

    def handle_exception(self, exc: Exception) -> Response:
        """Add the current match to `stale_turn` and `not_your_turn` errors, so the client can continue."""
        if isinstance(exc, refusals.StaleTurn | refusals.NotYourTurn):
            try:
                exc = wording.refusal_with(
                    exc, match=self.match(selectors.match(self.kwargs["id"], self.viewer))
                )
            except Exception as error:
                return super().handle_exception(error)
        return super().handle_exception(exc)


class Watching(MatchResource):
    """A route that a spectator may read: with no token, an app's key or a ticket, as well as with a token."""

    authentication_classes = [SpectatorAuthentication]
    permission_classes = [AllowAny]


def a_match(example: MatchView | None = None, **options: Any) -> Answer:
    return Answer("The match as you now see it.", example or examples.match(), MatchView, **options)


def a_list(example: MatchView) -> Answer:
    return Answer("A page of them.", {"results": [example], **LAST_PAGE})


def listing(
    view: Resource,
    select: Callable[[Cursor | None, int], list[MatchUpdate]],
    viewer: str | None,
    app: str | None = None,
) -> MatchListView:
    found, links = page_of(
        view, select, lambda last: cursor_text(last.state.setup.created_at, last.state.setup.id)
    )
    return {"results": [update.match_for(viewer, app) for update in found], **links}
