"""Middleware that gives every request an id, a log line and a timing, and gives pages their protections."""

import logging
import random
import re
import time

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse

from games import metrics
from games.http.middleware import Handler, body_is_too_large, is_api
from games.infrastructure import db_connection
from septica_server.logs import request_id

log = logging.getLogger("septica_server.requests")

FRAMEABLE_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'"
)
CONTENT_SECURITY_POLICY = f"{FRAMEABLE_POLICY}; frame-ancestors 'none'"
_USABLE_ID = re.compile(r"[A-Za-z0-9-]{1,64}")
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}


def observe(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        began = time.perf_counter()
        given = request.META.get("HTTP_X_REQUEST_ID", "")
        identifier = given if _USABLE_ID.fullmatch(given) else random.randbytes(8).hex()
        previous = request_id.set(identifier)
        try:
            response = get_response(request)
            response["X-Request-ID"] = identifier
            _report(request, response.status_code, time.perf_counter() - began)
            return response
        finally:
            request_id.reset(previous)

    return middleware


def _report(request: HttpRequest, status: int, seconds: float) -> None:
    # We log the route's pattern and never the URL, because a URL can hold a ticket or a join code.
    found = request.resolver_match
    route = f"/{found.route}" if found and found.url_name != "other" else "other"
    method = request.method if request.method in _METHODS else "other"
    metrics.REQUEST_SECONDS.labels(method, route, status).observe(seconds)
    fields = {
        "method": method,
        "route": route,
        "match": found.kwargs.get("id") if found and "match" in found.route else None,
        "status": status,
        "ms": round(seconds * 1000, 1),
        "address": request.META.get("REMOTE_ADDR"),
    }
    if db_connection.work.held_up:
        fields["held_up"] = True
    log.info("request", extra={"fields": fields})


def guard_pages(get_response: Handler) -> Handler:
    """Give pages a body size limit, a Content-Security-Policy, and a 503 if the database fails."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if is_api(request):
            return get_response(request)
        if body_is_too_large(request):
            return HttpResponse("The request is too large.", status=413, content_type="text/plain")
        response = get_response(request)
        response.setdefault("Content-Security-Policy", CONTENT_SECURITY_POLICY)
        return response

    vars(middleware)["process_exception"] = _answer_database_error
    return middleware


def _answer_database_error(request: HttpRequest, error: Exception) -> HttpResponse | None:
    if not isinstance(error, OperationalError | InterfaceError):
        return None
    log.warning("The database cannot be used: %s", error)
    text = "The database is down, locked, read-only or full. Try again shortly."
    return HttpResponse(text, "text/plain", 503, headers={"Retry-After": "1"})
