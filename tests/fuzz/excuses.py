"""Failures that Schemathesis reports for behaviour that the document describes in words."""

import re

from schemathesis.core.failures import AcceptedNegativeData
from schemathesis.openapi.checks import EnsureResourceAvailability, RejectedPositiveData

from games.engine.rules import DEFAULT_PRESET
from tests.fuzz.leniency import is_another_spelling

# Opaque cursors, the characters of names and keys, an event that is yet to come, seats that the table lacks,
# players who do not exist, sides that do not divide the players, unlisted services, lists of cards,
# and the browser's screens.
BEYOND_THE_SCHEMA = re.compile(
    r"cursor|after|name|device|label|external_id|at|seat|bots|bots\[\d\]\.seat|(invite|seats)(\[\d\](\.\w+)?)?"
    r"|rules(\.sides)?|target|endpoint|keys\.\w+|cards|screen"
)
NAMES_SOMETHING = {
    ("/api/v1/app/links", "match"),
    ("/api/v1/app/links", "tournament"),
    ("/api/v1/app/matches/{id}/end", "winner"),
}
# A start within a year, rounds only for a Swiss, who may be a member, and a winner who is in the pairing.
BEYOND_A_TOURNAMENTS_SCHEMA = re.compile(r"starts_at|rounds|members(\[\d\](\.external_id)?)?|winner|note")
# An open set is any string to the schema.
OPEN_SETS = re.compile(r"absence|format|kind|deck|rules(\.(preset|continuing|ties|next_opener))?")


def is_excused(failure, case, response, left_matches, given_codes):
    match failure:
        case RejectedPositiveData() if response.status_code == 400:
            errors = response.json().get("errors", [])
            return bool(errors) and all(_is_beyond_the_schema(error, case) for error in errors)
        case RejectedPositiveData():
            # No schema holds the rules of the game.
            return response.status_code == 422
        case AcceptedNegativeData():
            request = response.request
            is_empty = _is_blank(request.body) or request.headers.get("Last-Event-ID") == ""
            return is_empty or is_another_spelling(request)
        case EnsureResourceAvailability() if isinstance(case.body, dict) and "code" in case.body:
            # Following the link to `join_match`, it may still put a made-up code in the body.
            return str(case.body["code"]) not in given_codes
        case EnsureResourceAvailability():
            # A private match is hidden from someone who gave up their seat in it.
            return case.path_parameters.get("id") in left_matches
    return False


def _is_beyond_the_schema(error, case):
    field = error["field"]
    if field == "rules" and isinstance(case.body, dict) and case.body.get("rated"):
        return case.body["rules"].get("preset", DEFAULT_PRESET) != DEFAULT_PRESET
    # A deck must be whole, and `auto_start: false` needs `hosted`.
    if re.fullmatch(r"deals(\[\d+\]\.(deck|opener))?", field) or (
        field == "auto_start" and not case.body.get("hosted")
    ):
        return True
    if field == "check_in_seconds" and error["detail"].startswith("This cannot be combined"):
        return any(seat.get("open") for seat in case.body["seats"])
    # A link's destination must exist, and a ruling's winner must be a side of that table.
    if (case.path, field) in NAMES_SOMETHING:
        return not error["detail"].startswith("Must be")
    if field == "note" and error["detail"].startswith("Must not hold the control character"):
        return True
    if field == "kind" and error["detail"].startswith("This player exists with another kind"):
        return True
    if field == "expires_in" and error["detail"].startswith("Only a spectator's"):
        return not case.body.get("spectator")
    if "/tournaments" in case.path and BEYOND_A_TOURNAMENTS_SCHEMA.fullmatch(field):
        return True
    is_unknown_value = OPEN_SETS.fullmatch(field) and error["detail"].startswith("Must be one of")
    return bool(is_unknown_value or BEYOND_THE_SCHEMA.fullmatch(field))


def _is_blank(body):
    """Such a body counts as `{}`."""
    return isinstance(body, bytes) and bool(body) and not body.decode(errors="replace").strip()
