"""The base of every route. Authentication, permissions, throttles, parsing and errors are DRF's own hooks."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, cast

from django.http import HttpResponse
from rest_framework.exceptions import APIException, NotAuthenticated
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.views import APIView

from games.cards.names import DEFAULT_DECK, DeckName
from games.language import Language, language_of
from games.limits.address import address_of
from games.storage.credentials import Caller


class Resource(APIView):
    """The base view. By default it requires a player's token."""

    path_parameters: Sequence[Any] = ()
    refusals: Sequence[Exception] = ()
    """The parameters and the errors that all this view's operations have, for the OpenAPI document."""

    query: dict[str, Any]
    body: dict[str, Any]
    """The request's query and body, as validated by the forms that the method's `operation` names."""

    @property
    def viewer(self) -> str | None:
        return str(self.request.user.id) if self.request.user else None

    @property
    def player(self) -> str:
        if (viewer := self.viewer) is None:
            raise NotAuthenticated
        return viewer

    @property
    def device(self) -> str:
        return cast(Caller, self.request.user).device

    @property
    def deck(self) -> DeckName:
        """The deck by which sentences name cards, in an operation whose query has `deck`."""
        return cast(DeckName, getattr(self, "query", {}).get("deck", DEFAULT_DECK))

    @cached_property
    def language(self) -> Language:
        """The caller's language. An operation that reads this gets `Content-Language` and `Vary`."""
        return language_of(self.request._request.META)

    @property
    def address(self) -> str:
        return address_of(self.request._request)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        # A method that the path lacks gets 405, whether or not the caller has a token.
        if not hasattr(self, str(request.method).lower()):
            return
        try:
            super().initial(request, *args, **kwargs)
        except APIException as refusal:
            # DRF throttles last, which would let anyone try tokens without limit.
            if refusal.status_code in (401, 403):
                self.check_throttles(request)
            raise

    def options(self, request: Any, *args: Any, **kwargs: Any) -> Any:
        return HttpResponse(status=204)


class OpenResource(Resource):
    """A view that needs no token, but authenticates the caller if they send one."""

    permission_classes = [AllowAny]


class AnonymousResource(OpenResource):
    """A view that ignores tokens, so a client that still sends a revoked one is not refused."""

    authentication_classes = []
