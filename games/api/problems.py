"""Errors as RFC 9457 problems."""

from collections.abc import Sequence
from typing import Any

import msgspec
from django.http import HttpResponse

from games.language import Language, Text

MEDIA_TYPE = "application/problem+json"

STATUS = {
    "invalid": 400,
    "malformed": 400,
    "unauthenticated": 401,
    "not_seated": 403,
    "hints_unavailable": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "stale_turn": 409,
    "not_your_turn": 409,
    "match_full": 409,
    "seat_taken": 409,
    "match_not_playing": 409,
    "match_not_waiting": 409,
    "match_not_finished": 409,
    "idempotency_conflict": 409,
    "too_large": 413,
    "unsupported_media_type": 415,
    "illegal_move": 422,
    "invalid_record": 422,
    "rate_limited": 429,
    "internal": 500,
    "unavailable": 503,
}
# With the type about:blank the title is the status phrase, in RFC 9110's words. Python 3.11 has older ones.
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
MOST_ERRORS = 20

FieldError = tuple[str, Text]


class Problem(Exception):
    def __init__(self, code: str, detail: Text, *, retry_after: int | None = None, **members: Any) -> None:
        super().__init__(code)
        self.code, self.detail, self.retry_after, self.members = code, detail, retry_after, members

    def body(self, language: Language) -> dict[str, Any]:
        status = STATUS[self.code]
        head = {"type": "about:blank", "title": TITLES[status], "status": status, "code": self.code}
        return {**head, "detail": self.detail.into(language), **self.members}

    def response(self, language: Language) -> HttpResponse:
        status = STATUS[self.code]
        response = HttpResponse(msgspec.json.encode(self.body(language)), MEDIA_TYPE, status)
        response["Content-Language"] = language
        if self.retry_after:
            response["Retry-After"] = self.retry_after
        if status == 401:
            response["WWW-Authenticate"] = "Bearer"
        return response


class Invalid(Problem):
    """Fields that are wrong. The body as a whole is the field with the empty name."""

    def __init__(self, errors: Sequence[FieldError]) -> None:
        self.errors = errors[:MOST_ERRORS]
        field, first = errors[0]
        detail = Text("{field}: {why}", "{field}: {why}").format(field=field, why=first) if field else first
        super().__init__("invalid", detail)

    def body(self, language: Language) -> dict[str, Any]:
        errors = [{"field": field, "detail": detail.into(language)} for field, detail in self.errors]
        return {**super().body(language), "errors": errors}


def printable(text: str, most: int = 60) -> str:
    """A caller's text, made short and safe to repeat in a message."""
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:most])
    return shown + "…" * (len(text) > most)
