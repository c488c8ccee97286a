"""Who is calling: a bearer token, or on a stream a ticket."""

from contextlib import suppress
from datetime import datetime, timedelta

from django.core import signing
from django.http import HttpRequest
from django.utils import timezone

from games import store
from games.api.problems import Problem
from games.api.wording import PLAYER_GONE
from games.errors import MatchNotFound
from games.language import Text
from games.models import Player
from games.page import Page
from games.services.players import digest

TICKET_LIFETIME = timedelta(hours=1)

NO_TOKEN = Text(
    "Send “Authorization: Bearer TOKEN”. POST /api/v1/players gives a token.",
    "Trimite „Authorization: Bearer TOKEN”. Primești un token de la POST /api/v1/players.",
)
_UNKNOWN_TOKEN = Text(
    "This token is unknown, or its player was deleted.", "Tokenul este necunoscut sau jucătorul a fost șters."
)
_BLOCKED = Text("The operator has blocked this player.", "Administratorul a blocat acest jucător.")
_BAD_TICKET = Text(
    "This ticket has expired or is not for this match. Ask for a new one.",
    "Tichetul a expirat sau nu este pentru acest meci. Cere unul nou.",
)


def token_holder(request: HttpRequest) -> str | None:
    """The caller's player id, or None without a token. A wrong token is refused even where none is needed."""
    given = _token_digest(request)
    if given is None:
        return None
    found = store.token_holder(given)
    if found is None:
        raise Problem("unauthenticated", _UNKNOWN_TOKEN)
    player, blocked = found
    if blocked:
        raise Problem("unauthenticated", _BLOCKED)
    return player


def seated_holder(request: HttpRequest, match_id: str) -> tuple[str, Page] | None:
    """The caller and the match from one query, if the caller sits there. Otherwise ask `token_holder`."""
    if given := _token_digest(request):
        with suppress(MatchNotFound):
            page, holders = store.load_with_tokens(match_id)
            if given in holders:
                return holders[given], page
    return None


def issue_ticket(player: str, match_id: str) -> tuple[str, datetime]:
    return f"tkt_{_signer(match_id).sign(player)}", timezone.now() + TICKET_LIFETIME


def ticket_holder(ticket: str, match_id: str) -> str:
    try:
        player = _signer(match_id).unsign(ticket.removeprefix("tkt_"), max_age=TICKET_LIFETIME)
    except signing.BadSignature:
        raise Problem("unauthenticated", _BAD_TICKET) from None
    if not Player.objects.filter(id=player, deleted=False, blocked=False).exists():
        raise Problem("unauthenticated", PLAYER_GONE)
    return player


def _token_digest(request: HttpRequest) -> str | None:
    header: str = request.META.get("HTTP_AUTHORIZATION", "")
    if not header:
        return None
    scheme, _, token = header.strip().partition(" ")
    if scheme.lower() != "bearer":
        raise Problem("unauthenticated", NO_TOKEN)
    return digest(token.strip())


def _signer(match_id: str) -> signing.TimestampSigner:
    return signing.TimestampSigner(salt=f"septica.ticket.{match_id}", sep=".")
