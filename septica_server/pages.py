"""The two pages outside the admin, and what makes the table an app. All are static."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from septica_server.middleware import CONTENT_SECURITY_POLICY


@require_safe
@cache_control(no_cache=True)
def table(request: HttpRequest) -> HttpResponse:
    return HttpResponse(settings.TABLE_PAGE.read_bytes())


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """A service worker serves only the pages below its own address, so it cannot live under /static/."""
    return _beside_table("service-worker.js", "text/javascript; charset=utf-8")


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    return _beside_table("manifest.webmanifest", "application/manifest+json")


def _beside_table(name: str, content_type: str) -> HttpResponse:
    return HttpResponse(settings.TABLE_PAGE.with_name(name).read_bytes(), content_type=content_type)


@require_safe
def api_docs(request: HttpRequest) -> HttpResponse:
    response = render(request, "api_docs.html")
    # Swagger UI styles its elements inline.
    response["Content-Security-Policy"] = f"{CONTENT_SECURITY_POLICY}; style-src 'self' 'unsafe-inline'"
    return response
