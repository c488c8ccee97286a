"""The API's way in. It needs no session, cookie or CSRF check, so it skips the rest of the middleware."""

import logging
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, get_resolver

from games.api import wording
from games.api.problems import Problem
from games.language import Language, Text, preferred

Handler = Callable[[HttpRequest], HttpResponse]

log = logging.getLogger(__name__)

_PAGES = ("/api/docs", "/api/docs/")
_NO_ROUTE = Text(
    "There is no such path. /api/docs lists them all.", "Această cale nu există. /api/docs le arată pe toate."
)
_HEADERS = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Expose-Headers": "Retry-After, Location, X-Request-ID, Content-Disposition",
    # Answers hold hands and tokens. No proxy may keep one.
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
}
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST, PATCH, DELETE",
    # The wildcard does not cover Authorization, and older browsers do not know it.
    "Access-Control-Allow-Headers": "Authorization, Content-Type, Idempotency-Key, Last-Event-ID, *",
    "Access-Control-Max-Age": "86400",
}


def answer_api(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        path = request.path_info
        if not (path.startswith("/api/") or path.rstrip("/") in ("/healthz", "/api")) or path in _PAGES:
            return get_response(request)
        try:
            response = _answer(request)
        except Exception as error:
            response = _problem(error).response(language_of(request))
            _drop_tracebacks(error)
        for name, value in _HEADERS.items():
            response.headers[name] = value
        return response

    return middleware


def language_of(request: HttpRequest) -> Language:
    return preferred(request.META.get("HTTP_ACCEPT_LANGUAGE", "")[:200])


def body_is_too_large(request: HttpRequest) -> bool:
    return int(request.META.get("CONTENT_LENGTH") or 0) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE


def _answer(request: HttpRequest) -> HttpResponse:
    if request.method == "OPTIONS" and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in request.META:
        return HttpResponse(status=204, headers=_PREFLIGHT)
    try:
        found = request.resolver_match = get_resolver("games.api.urls").resolve(request.path_info.rstrip("/"))
    except Resolver404:
        raise Problem("not_found", _NO_ROUTE) from None
    if body_is_too_large(request):
        raise wording.body_too_large()
    response: HttpResponse = found.func(request, **found.kwargs)
    return response


def _problem(error: Exception) -> Problem:
    problem = wording.problem_for(error)
    if problem is None:
        log.error("A request failed", exc_info=error)
        return Problem("internal", wording.CRASH)
    if problem.code == "unavailable":
        log.warning("The database is not answering: %s", error)
    return problem


def _drop_tracebacks(error: BaseException | None) -> None:
    """Their frames hold the body, and often the error: a cycle, and the collector seldom runs."""
    while error:
        error.__traceback__ = None
        error = error.__context__
