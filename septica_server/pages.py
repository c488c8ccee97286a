"""The browser table, its supporting files, and the API's reference page. None reads the database."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import conditional_page, require_safe
from django.views.decorators.vary import vary_on_headers

from games.http import tickets
from games.language import language_of
from septica_server.middleware import CONTENT_SECURITY_POLICY, FRAMEABLE_POLICY
from septica_server.words import for_browser


@require_safe
@cache_control(no_cache=True)
def table(request: HttpRequest) -> HttpResponse:
    return HttpResponse(settings.TABLE_PAGE.read_bytes())


@require_safe
@cache_control(no_cache=True)
@xframe_options_exempt
def embedded(request: HttpRequest, id: str) -> HttpResponse:
    """Serve the page that other sites may frame. It is the table's page, with a script that only watches."""
    page = settings.TABLE_PAGE.read_bytes().replace(b"js/main.js", b"js/embed.js")
    # A player's own ticket shows their hand. The API refuses it to this page, which then says why.
    is_for_spectators = request.GET.get("ticket", tickets.PREFIX).startswith(tickets.PREFIX)
    headers = {"Content-Security-Policy": FRAMEABLE_POLICY}
    return HttpResponse(page, status=200 if is_for_spectators else 403, headers=headers)


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Serve the service worker from the root, because it controls only the pages below its own address."""
    return _beside_table("service-worker.js", "text/javascript; charset=utf-8")


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    return _beside_table("manifest.webmanifest", "application/manifest+json")


@require_safe
@cache_control(no_cache=True)
@vary_on_headers("Accept-Language")
@conditional_page
def words(request: HttpRequest) -> HttpResponse:
    """Serve the browser's messages in the best of the languages that the request accepts."""
    language = language_of(request.META)
    headers = {"Content-Language": language}
    return HttpResponse(for_browser(language), content_type="application/json", headers=headers)


def _beside_table(name: str, content_type: str) -> HttpResponse:
    return HttpResponse(settings.TABLE_PAGE.with_name(name).read_bytes(), content_type=content_type)


@require_safe
def api_docs(request: HttpRequest) -> HttpResponse:
    response = render(request, "api_docs.html")
    # Swagger UI styles its elements inline.
    response["Content-Security-Policy"] = f"{CONTENT_SECURITY_POLICY}; style-src 'self' 'unsafe-inline'"
    return response
