"""Spectator tickets, which let anyone watch one private match or tournament without a token.

A ticket is signed, and nothing is stored. It names its issuer, whose right to watch is checked at each use.
"""

import math
from datetime import UTC, datetime
from typing import Any, Literal

from django.core import signing
from django.utils import timezone
from rest_framework.request import Request

from games.http.authentication import TokenOrAppKey
from games.http.input.fields import Flag, Number, String
from games.http.input.forms import Form, parameters_of
from games.http.problems import Problem
from games.http.views import Admission, Resource
from games.language import Text
from games.models import App, Player
from games.storage import credentials
from games.storage.readers import Reader

PREFIX = "spc_"
DEFAULT_SECONDS = 24 * 3600
MOST_SECONDS = 30 * 24 * 3600

_NOT_FOR_SPECTATORS = Text("This is not a spectator's ticket. Ask for one with `spectator: true`.")
_NO_LONGER_VALID = Text("This ticket for watching is incomplete, has expired or was revoked.")
# A ticket holds this many characters of the hash of an app's key, so that replacing the key revokes it.
_KEY_MARK = 8


def ticket_field() -> String:
    return String(required=False, help_text="A spectator's ticket, in place of a token.")


class TicketQuery(Form):
    ticket = ticket_field()


class CreateTicket(Form):
    """What the ticket is for."""

    spectator = Flag(
        default=False,
        help_text="Ask for a ticket that shows no hand, and so can be published. An app always gets one.",
    )
    expires_in = Number(
        1, MOST_SECONDS, required=False, help_text="For a spectator's ticket, in seconds. A day if absent."
    )


class SpectatorAuthentication(TokenOrAppKey):
    """Accepts `?ticket=` too, which then outranks any token. Its holder stays an anonymous caller."""

    def authenticate(self, request: Request) -> tuple[Any, object] | None:
        ticket = parameters_of(request._request).get("ticket")
        if ticket is None:
            return super().authenticate(request)
        return None, _admission_by(ticket)


def issue_spectator_ticket(view: Resource, subject: str) -> tuple[str, datetime]:
    """Return a ticket for the match or tournament with this id, and its expiry time.

    The view's body is a `CreateTicket`, and the view has checked that its caller may watch.
    """
    expires = math.ceil(timezone.now().timestamp()) + view.body.get("expires_in", DEFAULT_SECONDS)
    app = view.calling_app
    issuer = f"{app.id}.{app.key_digest[:_KEY_MARK]}" if app else f"{view.player}."
    ticket = PREFIX + _signer().sign(f"{subject}.{expires}.{issuer}")
    return ticket, datetime.fromtimestamp(expires, UTC)


def embed_url(request: Request, kind: Literal["match", "tournament"], subject: str, ticket: str) -> str:
    return request.build_absolute_uri(f"/embed/{kind}/{subject}?ticket={ticket}")


def _admission_by(ticket: str) -> Admission:
    if not ticket.startswith(PREFIX):
        raise Problem("unauthenticated", _NOT_FOR_SPECTATORS)
    try:
        subject, expires, issuer, key_mark = _signer().unsign(ticket.removeprefix(PREFIX)).split(".")
    except (signing.BadSignature, UnicodeError):
        raise Problem("unauthenticated", _NO_LONGER_VALID) from None
    if timezone.now().timestamp() < int(expires):
        if key_mark:
            if app := App.objects.filter(id=issuer, key_digest__startswith=key_mark, disabled=False).first():
                return Admission(Reader(app=issuer, ticket_for=subject), credentials.of_key(app.key_digest))
        elif Player.objects.filter(id=issuer, deleted=False, blocked=False).exists():
            return Admission(Reader(player=issuer, ticket_for=subject))
    raise Problem("unauthenticated", _NO_LONGER_VALID)


def _signer() -> signing.Signer:
    return signing.Signer(salt="septica.spectator", sep=".")
