"""Authentication by a player's bearer token, or by an app's key."""

from typing import Any

from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from games.engine.view import timestamp
from games.http.problems import Problem
from games.http.wording import APP_KEY_REFUSED, NO_TOKEN
from games.language import Text
from games.models import App, Player
from games.storage import credentials
from games.storage.credentials import Caller

UNKNOWN_TOKEN = Text("This token is unknown, expired or revoked, or its player was deleted.")
_BANNED = Text("The operator has banned this player.")
_BANNED_UNTIL = Text("The operator has banned this player until {time} UTC.")
_APP_DISABLED = Text("The operator has disabled this app.")


class BearerToken(BaseAuthentication):
    """Authenticates a player. An invalid token is refused even on a route that needs no token."""

    schemes: tuple[str, ...] = ("token",)
    """The security schemes that it accepts, by their names in the OpenAPI document."""

    def authenticate(self, request: Request) -> tuple[Any, object] | None:
        digest = bearer_digest(request)
        if digest is None:
            return None
        caller = credentials.with_token(digest)
        if caller is None and (app := App.objects.filter(key_digest=digest).first()):
            if "app_key" not in self.schemes:
                raise Problem("unauthenticated", APP_KEY_REFUSED)
            if app.disabled:
                raise Problem("unauthenticated", _APP_DISABLED)
            return app, None
        return require_valid_caller(caller, UNKNOWN_TOKEN), None

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class TokenOrAppKey(BearerToken):
    """Accepts an app's key too, in which case `request.user` is the App."""

    schemes = ("token", "app_key")


def require_valid_caller(caller: Caller | None, if_unknown: Text) -> Caller:
    if caller is None:
        raise Problem("unauthenticated", if_unknown)
    if caller.blocked:
        raise _ban_problem(caller.id)
    return caller


def refusal_of(credential: str) -> Problem | None:
    """Return the 401 that a device or an app's key would get now, or None if it works again.

    A client forgets a token that is refused with no `reason`, so a wait that a ban cuts short must give it.
    """
    if credentials.still_valid({credential}):
        return None
    caller = None if credentials.is_key(credential) else credentials.on_device(credential)
    return _ban_problem(caller.id) if caller else Problem("unauthenticated", UNKNOWN_TOKEN)


def ban_of_sender(request: Request) -> Problem | None:
    """Return the 401 for a request whose player was banned after it was authenticated."""
    digest = bearer_digest(request)
    caller = credentials.with_token(digest) if digest else None
    return _ban_problem(caller.id) if caller and caller.blocked else None


def _ban_problem(player: str) -> Problem:
    until = Player.objects.filter(id=player).values_list("banned_until", flat=True).first()
    detail = _BANNED_UNTIL.format(time=f"{until:%Y-%m-%d %H:%M}") if until else _BANNED
    return Problem("unauthenticated", detail, reason="blocked", banned_until=until and timestamp(until))


def bearer_digest(request: Request) -> str | None:
    header: str = request._request.META.get("HTTP_AUTHORIZATION", "")
    if not header:
        return None
    scheme, _, token = header.strip().partition(" ")
    if scheme.lower() != "bearer":
        raise Problem("unauthenticated", NO_TOKEN)
    return credentials.digest(token.strip())
