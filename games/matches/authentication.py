"""Authentication for the routes about one match: by a seated player's token, or by a stream's ticket."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.core import signing
from django.utils import timezone
from rest_framework.request import Request

from games.errors import MatchNotFound
from games.http import tickets
from games.http.authentication import BearerToken, bearer_digest, require_valid_caller
from games.http.input.forms import parameters_of
from games.http.problems import Problem
from games.language import Text
from games.storage import credentials, store
from games.storage.credentials import Caller
from games.storage.move_cache import Seated

TICKET_LIFETIME = timedelta(hours=1)

_BAD_TICKET = Text("This ticket has expired, was revoked or is not for this match. Ask for a new one.")


class SeatedToken(BearerToken):
    """Authenticates a seated caller with the query that loads the match, which becomes `request.auth`."""

    def authenticate(self, request: Request) -> tuple[Caller, object] | None:
        if digest := bearer_digest(request):
            with suppress(MatchNotFound):
                if seated := store.load_for(_match_id(request), digest):
                    return seated.caller, seated
        return super().authenticate(request)


def seated_by(request: Request) -> Seated | None:
    """Return the match and the caller that `SeatedToken` loaded, or None if the caller has no seat."""
    found: object = request.auth
    return found if isinstance(found, Seated) else None


class StreamAuthentication(tickets.SpectatorAuthentication):
    """Also accepts a player's own ticket. That shows their hand, so no other route does."""

    def authenticate(self, request: Request) -> tuple[Any, object] | None:
        ticket = parameters_of(request._request).get("ticket")
        if ticket is None or ticket.startswith(tickets.PREFIX):
            return super().authenticate(request)
        try:
            device = _signer(_match_id(request)).unsign(ticket.removeprefix("tkt_"), max_age=TICKET_LIFETIME)
        except signing.BadSignature:
            raise Problem("unauthenticated", _BAD_TICKET) from None
        return require_valid_caller(credentials.on_device(device), _BAD_TICKET), None


def issue_ticket(device: str, match_id: str) -> tuple[str, datetime]:
    """Return a signed ticket that lets this device read one match's stream, and its expiry time."""
    return f"tkt_{_signer(match_id).sign(device)}", timezone.now() + TICKET_LIFETIME


def _match_id(request: Any) -> str:
    return str(request.parser_context["kwargs"]["id"])


def _signer(match_id: str) -> signing.TimestampSigner:
    return signing.TimestampSigner(salt=f"septica.ticket.{match_id}", sep=".")
