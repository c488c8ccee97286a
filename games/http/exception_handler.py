"""DRF's exception handler. It turns any exception from a view into an RFC 9457 problem response."""

import logging
from collections.abc import Mapping
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from rest_framework import exceptions

from games.errors import MatchDamaged, PlayerGone
from games.http import wording
from games.http.authentication import ban_of_sender
from games.http.input.forms import field_errors
from games.http.problems import STATUS, Invalid, Problem
from games.language import DEFAULT_DECK, Text, language_of
from games.storage import damage

log = logging.getLogger(__name__)

_FORBIDDEN = Text("You may not do this.")
_NOT_FOUND = Text("There is no such thing here.")
_METHODS = Text("This path takes only: {methods}.")


def handle_exception(error: Exception, context: Mapping[str, Any]) -> HttpResponse:
    problem = wording.problem_for(error) or _problem_for_framework_error(error, context["view"])
    if problem is None:
        log.error("A request failed", exc_info=error)
        problem = Problem("internal", wording.CRASH)
    elif problem.code == "unavailable":
        log.warning("The database cannot be used: %s", error)
    elif isinstance(error, MatchDamaged):
        damage.found(error.match_id, error.problem)
    elif isinstance(error, PlayerGone):
        problem = ban_of_sender(context["request"]) or problem
    return problem.response(
        language_of(context["request"].META), getattr(context["view"], "deck", DEFAULT_DECK)
    )


def _problem_for_framework_error(error: Exception, view: Any) -> Problem | None:
    match error:
        case exceptions.ValidationError():
            return Invalid(field_errors(error))
        case exceptions.NotAuthenticated():
            return Problem("unauthenticated", wording.NO_TOKEN)
        case exceptions.MethodNotAllowed():
            return Problem("method_not_allowed", _METHODS.format(methods=", ".join(view.allowed_methods)))
        case PermissionDenied():
            return Problem("forbidden", _FORBIDDEN)
        case exceptions.PermissionDenied() if error.detail == error.default_detail:
            return Problem("forbidden", _FORBIDDEN)
        case Http404():
            return Problem("not_found", _NOT_FOUND)
        case exceptions.APIException():
            code = next((code for code, status in STATUS.items() if status == error.status_code), "invalid")
            return Problem(
                code, Text.untranslated(str(error.detail)), retry_after=getattr(error, "wait", None)
            )
    return None
