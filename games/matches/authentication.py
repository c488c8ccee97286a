"""Two more ways to know a caller, on routes about one match."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.core import signing
from django.utils import timezone
from rest_framework.request import Request

from games.errors import MatchNotFound
from games.http.authentication import BearerToken, admitted, bearer_digest
from games.http.input.forms import parameters_of
from games.http.problems import Problem
from games.language import Text
from games.storage import credentials, move_cache, store
from games.storage.credentials import Caller
from games.storage.move_cache import Recalled, Seated

TICKET_LIFETIME = timedelta(hours=1)

_BAD_TICKET = Text(
    "This ticket has expired, was revoked or is not for this match. Ask for a new one.",
    "Tichetul a expirat, a fost revocat sau nu este pentru acest meci. Cere unul nou.",
)


class SeatedToken(BearerToken):
    """For a seated caller, one query gives both who they are and the match, as `request.auth`."""

    def authenticate(self, request: Request) -> tuple[Caller, object] | None:
        if digest := bearer_digest(request):
            with suppress(MatchNotFound):
                if seated := store.load_for(_match_id(request), digest):
                    return seated.caller, seated
        return super().authenticate(request)


class RecalledToken(SeatedToken):
    """Makes no query for someone who moved here last time. The view must then either store a move under the
    proof in `request.auth`, or `confirm` the caller before it answers anything."""

    def authenticate(self, request: Request) -> tuple[Caller, object] | None:
        digest = bearer_digest(request) if request._request.method == "POST" else None
        if digest and (known := move_cache.recall(_match_id(request), digest)):
            return known.caller, known
        return super().authenticate(request)


def seated_by(request: Request) -> Seated | None:
    found: object = request.auth
    return found if isinstance(found, Seated) else None


def confirm(request: Any) -> None:
    """Authenticates by the database, unless that has been done or has failed."""
    if isinstance(vars(request).get("_auth"), Recalled):
        move_cache.forget(_match_id(request))
        request.user = request.auth = None
        request.user, request.auth = SeatedToken().authenticate(request) or (None, None)


class TokenOrTicket(BearerToken):
    def authenticate(self, request: Request) -> tuple[Caller, object] | None:
        ticket = parameters_of(request._request).get("ticket")
        if ticket is None:
            return super().authenticate(request)
        try:
            device = _signer(_match_id(request)).unsign(ticket.removeprefix("tkt_"), max_age=TICKET_LIFETIME)
        except signing.BadSignature:
            raise Problem("unauthenticated", _BAD_TICKET) from None
        return admitted(credentials.on_device(device), _BAD_TICKET), None


def issue_ticket(device: str, match_id: str) -> tuple[str, datetime]:
    return f"tkt_{_signer(match_id).sign(device)}", timezone.now() + TICKET_LIFETIME


def _match_id(request: Any) -> str:
    return str(request.parser_context["kwargs"]["id"])


def _signer(match_id: str) -> signing.TimestampSigner:
    return signing.TimestampSigner(salt=f"septica.ticket.{match_id}", sep=".")
