"""Errors as RFC 9457 problems."""

from collections.abc import Sequence
from typing import Annotated, Any, NotRequired, TypedDict

import msgspec
from django.http import HttpResponse, HttpResponseBase
from django.utils.cache import patch_vary_headers
from rest_framework.exceptions import APIException

from games.engine.shapes.kinds import Id, Move, OpenSet, Time
from games.engine.shapes.match import MatchView
from games.language import DEFAULT_DECK, Language, Text

MEDIA_TYPE = "application/problem+json"

# An error that DRF raises gets the first code listed here for its status.
STATUS = {
    "invalid": 400,
    "malformed": 400,
    "unauthenticated": 401,
    "forbidden": 403,
    "not_seated": 403,
    "hints_unavailable": 403,
    "not_host": 403,
    "kicked": 403,
    "invitations_closed": 403,
    "name_locked": 403,
    "rated_table": 403,
    "checking_in": 403,
    "not_organiser": 403,
    "not_entered": 403,
    "removed": 403,
    "wrong_kind": 403,
    "own_pairing": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "stale_turn": 409,
    "not_your_turn": 409,
    "match_full": 409,
    "seat_taken": 409,
    "match_not_playing": 409,
    "match_not_waiting": 409,
    "match_not_finished": 409,
    "not_invited": 409,
    "declined": 409,
    "resigned": 409,
    "forfeited": 409,
    "played_out": 409,
    "entries_closed": 409,
    "tournament_full": 409,
    "pair_full": 409,
    "already_entered": 409,
    "too_few_entries": 409,
    "round_in_play": 409,
    "tournament_over": 409,
    "ruling_closed": 409,
    "idempotency_conflict": 409,
    "match_damaged": 409,
    "too_large": 413,
    "unsupported_media_type": 415,
    "illegal_move": 422,
    "invalid_record": 422,
    "rate_limited": 429,
    "internal": 500,
    "unavailable": 503,
}
# RFC 9457 makes the title the status phrase. These are RFC 9110's, because Python 3.11 has older ones.
TITLES = {
    400: "Bad Request",
    401: "Unauthorized",
    403: "Forbidden",
    404: "Not Found",
    405: "Method Not Allowed",
    409: "Conflict",
    413: "Content Too Large",
    415: "Unsupported Media Type",
    422: "Unprocessable Content",
    429: "Too Many Requests",
    500: "Internal Server Error",
    503: "Service Unavailable",
}
MAX_ERRORS = 20

FieldError = tuple[str, Text]


class FieldErrorView(TypedDict):
    """One wrong field."""

    field: Annotated[str, "A path such as `bots[0].level`; empty for the whole body."]
    detail: str


class ProblemView(TypedDict):
    """An error, as in RFC 9457. The request changed nothing, except that a 500 or 503 may follow a commit."""

    type: Annotated[str, "Always `about:blank`."]
    title: Annotated[str, "The HTTP status phrase."]
    status: int
    code: Annotated[
        str, "For programs. Treat one that you do not know by its status.", OpenSet(tuple(STATUS))
    ]
    detail: Annotated[str, "The cause, in the language that `Accept-Language` asks for."]
    errors: NotRequired[Annotated[list[FieldErrorView], "With `invalid`."]]
    legal_moves: NotRequired[Annotated[list[Move], "With `illegal_move`."]]
    match: NotRequired[Annotated[MatchView, "With `stale_turn` and `not_your_turn`."]]
    game: NotRequired[Annotated[int, "With a refused record: the game, from 1."]]
    move_number: NotRequired[
        Annotated[int, "With a record's `illegal_move`: the move within its game, from 1."]
    ]
    match_id: NotRequired[
        Annotated[Id, "From `get_invitation`, a public table that can be watched. In an export, the match."]
    ]
    limit: NotRequired[Annotated[str, "With `rate_limited`: the limit's name, such as `open_matches`."]]
    waiting_helps: NotRequired[
        Annotated[bool, "With `rate_limited`. If false, ignore `Retry-After` and do what `detail` says."]
    ]
    reason: NotRequired[
        Annotated[
            str,
            "With `unauthenticated`: the token may work again, so keep it. `blocked` means that the operator "
            "has banned the player.",
            OpenSet(("blocked",)),
        ]
    ]
    banned_until: NotRequired[
        Annotated[Time | None, "With the reason `blocked`: when the ban ends, or null if it is for good."]
    ]
    player_id: NotRequired[Annotated[Id, "With `invitations_closed`: the player who cannot be invited."]]


def mark_language(response: HttpResponseBase, language: Language) -> None:
    """Say which language an answer is in, and tell caches that it depends on the one asked for."""
    response["Content-Language"] = language
    patch_vary_headers(response, ["Accept-Language"])


class Problem(APIException):
    detail: Any

    def __init__(self, code: str, detail: Text, *, retry_after: int | None = None, **members: Any) -> None:
        self.code, self.detail, self.retry_after, self.members = code, detail, retry_after, members
        self.status_code = STATUS[code]

    def body(self, language: Language, deck: str = DEFAULT_DECK) -> dict[str, Any]:
        status = self.status_code
        head = {"type": "about:blank", "title": TITLES[status], "status": status, "code": self.code}
        return {**head, "detail": self.detail.into(language, deck), **self.members}

    def response(self, language: Language, deck: str = DEFAULT_DECK) -> HttpResponse:
        status = self.status_code
        response = HttpResponse(msgspec.json.encode(self.body(language, deck)), MEDIA_TYPE, status)
        mark_language(response, language)
        if self.retry_after:
            response["Retry-After"] = self.retry_after
        if status == 401:
            response["WWW-Authenticate"] = "Bearer"
        return response


class Invalid(Problem):
    """A 400 that lists the invalid fields. An empty field name stands for the whole body."""

    def __init__(self, errors: Sequence[FieldError]) -> None:
        self.errors = errors[:MAX_ERRORS]
        field, first = errors[0]
        detail = Text("{field}: {why}").format(field=field, why=first) if field else first
        super().__init__("invalid", detail)

    def body(self, language: Language, deck: str = DEFAULT_DECK) -> dict[str, Any]:
        errors = [{"field": field, "detail": detail.into(language, deck)} for field, detail in self.errors]
        return {**super().body(language, deck), "errors": errors}


def printable(text: str, most: int = 60) -> str:
    """Shorten and escape a caller's text, so that an error message can safely quote it."""
    if len(text) <= most and text.isprintable():
        return text
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:most])
    return shown + "…" * (len(text) > most)
