"""Who is calling."""

from dataclasses import dataclass

from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from games.http.problems import Problem
from games.http.wording import NO_TOKEN
from games.language import Text
from games.storage import credentials

_UNKNOWN_TOKEN = Text(
    "This token is unknown, or its player was deleted.", "Tokenul este necunoscut sau jucătorul a fost șters."
)
_BLOCKED = Text("The operator has blocked this player.", "Administratorul a blocat acest jucător.")


@dataclass(frozen=True)
class Caller:
    """`request.user` for a player. Without a token it is None."""

    id: str
    is_authenticated = True


class BearerToken(BaseAuthentication):
    """A wrong token is refused even where none is needed."""

    scheme = "token"
    """Its name among the document's security schemes."""

    def authenticate(self, request: Request) -> tuple[Caller, object] | None:
        digest = bearer_digest(request)
        if digest is None:
            return None
        found = credentials.holder(digest)
        if found is None:
            raise Problem("unauthenticated", _UNKNOWN_TOKEN)
        player, blocked = found
        if blocked:
            raise Problem("unauthenticated", _BLOCKED, reason="blocked")
        return Caller(player), None

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


def bearer_digest(request: Request) -> str | None:
    header: str = request._request.META.get("HTTP_AUTHORIZATION", "")
    if not header:
        return None
    scheme, _, token = header.strip().partition(" ")
    if scheme.lower() != "bearer":
        raise Problem("unauthenticated", NO_TOKEN)
    return credentials.digest(token.strip())
