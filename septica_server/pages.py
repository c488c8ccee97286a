"""The two pages outside the admin. Both are static, and use the public API."""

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
def api_docs(request: HttpRequest) -> HttpResponse:
    response = render(request, "api_docs.html")
    # Swagger UI styles its elements inline.
    response["Content-Security-Policy"] = f"{CONTENT_SECURITY_POLICY}; style-src 'self' 'unsafe-inline'"
    return response
