"""Middleware for every path under the API: it checks the host and the body's size, and allows CORS."""

from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse

from games.http import wording
from games.http.problems import Problem
from games.language import Text, language_of

Handler = Callable[[HttpRequest], HttpResponse]

_HEALTH = "/healthz"
# A host name has at most 253 characters, and a port may follow it.
_LONGEST_HOST = 260
_PAGES = ("/api/docs", "/api/docs/")
_NO_ROUTE = Text("There is no such path.")
_HEADERS = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Expose-Headers": "Retry-After, Location, X-Request-ID, Content-Disposition",
}
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST, PUT, PATCH, DELETE",
    # The wildcard does not cover Authorization, and older browsers do not know it.
    "Access-Control-Allow-Headers": "Authorization, Content-Type, Idempotency-Key, Last-Event-ID, *",
    "Access-Control-Max-Age": "86400",
}


def is_api(request: HttpRequest) -> bool:
    path = request.path_info
    return path not in _PAGES if path.startswith("/api/") else path.rstrip("/") in (_HEALTH, "/api")


def guard_api(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not is_api(request):
            return get_response(request)
        request.path_info = request.path_info.rstrip("/")
        if problem := _check_host_and_size(request):
            response = problem.response(language_of(request.META))
        elif request.method == "OPTIONS" and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in request.META:
            response = HttpResponse(status=204, headers=_PREFLIGHT)
        else:
            response = get_response(request)
        for name, value in _HEADERS.items():
            response.headers[name] = value
        # Answers can contain hands and tokens, so they are not cached unless the route allows it.
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return middleware


def no_route(request: HttpRequest) -> HttpResponse:
    return Problem("not_found", _NO_ROUTE).response(language_of(request.META))


def body_is_too_large(request: HttpRequest) -> bool:
    return int(request.META.get("CONTENT_LENGTH") or 0) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE


def _check_host_and_size(request: HttpRequest) -> Problem | None:
    if len(request.META.get("HTTP_HOST", "")) > _LONGEST_HOST:
        return wording.problem_for(DisallowedHost())
    # The health check is exempt, because a load balancer calls it by IP address. With `*` the check is
    # skipped, because Django would still refuse a name with an underscore, such as `my_service`.
    if "*" not in settings.ALLOWED_HOSTS and request.path_info != _HEALTH:
        try:
            request.get_host()
        except DisallowedHost as error:
            return wording.problem_for(error)
    return wording.body_too_large() if body_is_too_large(request) else None
