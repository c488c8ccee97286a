"""Two more ways to know a caller, on routes about one match."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.core import signing
from django.utils import timezone
from rest_framework.request import Request

from games.errors import MatchNotFound, PlayerGone
from games.http.authentication import BearerToken, Caller, bearer_digest
from games.http.input.forms import parameters_of
from games.http.problems import Problem
from games.language import Text
from games.models import Player
from games.storage import store

TICKET_LIFETIME = timedelta(hours=1)

_BAD_TICKET = Text(
    "This ticket has expired or is not for this match. Ask for a new one.",
    "Tichetul a expirat sau nu este pentru acest meci. Cere unul nou.",
)


class SeatedToken(BearerToken):
    """For a seated caller, one query gives both who they are and the match, which becomes `request.auth`."""

    def authenticate(self, request: Request) -> tuple[Caller, object] | None:
        if digest := bearer_digest(request):
            with suppress(MatchNotFound):
                current, holders = store.load_with_tokens(_match_id(request))
                if digest in holders:
                    return Caller(holders[digest]), current
        return super().authenticate(request)


class TokenOrTicket(BearerToken):
    def authenticate(self, request: Request) -> tuple[Caller, object] | None:
        ticket = parameters_of(request._request).get("ticket")
        if ticket is None:
            return super().authenticate(request)
        try:
            player = _signer(_match_id(request)).unsign(ticket.removeprefix("tkt_"), max_age=TICKET_LIFETIME)
        except signing.BadSignature:
            raise Problem("unauthenticated", _BAD_TICKET) from None
        if not Player.objects.filter(id=player, deleted=False, blocked=False).exists():
            raise Problem(PlayerGone.code, PlayerGone.text)
        return Caller(player), None


def issue_ticket(player: str, match_id: str) -> tuple[str, datetime]:
    return f"tkt_{_signer(match_id).sign(player)}", timezone.now() + TICKET_LIFETIME


def _match_id(request: Any) -> str:
    return str(request.parser_context["kwargs"]["id"])


def _signer(match_id: str) -> signing.TimestampSigner:
    return signing.TimestampSigner(salt=f"septica.ticket.{match_id}", sep=".")
