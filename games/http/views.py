"""The base of every route. Authentication, permissions, throttles, parsing and errors are DRF's own hooks."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast

from django.http import HttpResponse
from rest_framework.exceptions import APIException, NotAuthenticated
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.views import APIView

from games.cards.names import DEFAULT_DECK, DeckName
from games.http.authentication import TokenOrAppKey
from games.http.problems import Problem
from games.http.wording import APP_KEY_REFUSED
from games.language import Language, language_of
from games.limits.address import address_of
from games.models import App
from games.storage import credentials
from games.storage.credentials import Caller
from games.storage.readers import Reader


@dataclass(frozen=True)
class Admission:
    """What a spectator ticket grants. It is DRF's `request.auth`."""

    reader: Reader
    credential: str | None = None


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
        """The calling player's id. It is None for an app, and for the holder of a spectator ticket."""
        user: object = self.request.user
        return user.id if isinstance(user, Caller) else None

    @property
    def calling_app(self) -> App | None:
        user: object = self.request.user
        return user if isinstance(user, App) else None

    @property
    def reader(self) -> Reader:
        admission: object = self.request.auth
        if isinstance(admission, Admission):
            return admission.reader
        app = self.calling_app
        return Reader(self.viewer, str(app.id) if app else None)

    @property
    def credential(self) -> str | None:
        """The device or the app's key whose revocation must end this caller's streams."""
        admission: object = self.request.auth
        if isinstance(admission, Admission):
            return admission.credential
        if app := self.calling_app:
            return credentials.of_key(app.key_digest)
        return self.device if self.viewer else None

    @property
    def player(self) -> str:
        if (viewer := self.viewer) is None:
            raise Problem("unauthenticated", APP_KEY_REFUSED) if self.calling_app else NotAuthenticated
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
    """A view that needs no token, but authenticates the caller if they send one.

    An app's key is accepted, and leaves `viewer` as None.
    """

    authentication_classes = [TokenOrAppKey]
    permission_classes = [AllowAny]


class AnonymousResource(OpenResource):
    """A view that ignores tokens, so a client that still sends a revoked one is not refused."""

    authentication_classes = []
