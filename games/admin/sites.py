"""The admin site. It limits login attempts, and refuses text that the database cannot store."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.admin import AdminSite
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.template.response import TemplateResponse
from django.utils.cache import add_never_cache_headers

from games.errors import LimitReached
from games.limits import rates
from games.limits.address import address_of

# The database raises an error for these characters, even in a search.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
# These views of Django's look up any model that the URL names. No page here needs them.
_UNUSED_VIEWS = ("autocomplete", "view_on_site")


class Site(AdminSite):
    site_header = site_title = "Șeptică admin"
    index_title = "Overview"
    enable_nav_sidebar = False

    def get_urls(self) -> list[Any]:
        return [url for url in super().get_urls() if getattr(url, "name", None) not in _UNUSED_VIEWS]

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        for_staff = super().admin_view(view, cacheable)

        @wraps(for_staff)
        def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            try:
                return _refuse_unstorable_text(request) or for_staff(request, *args, **kwargs)
            except PermissionDenied as denial:
                return self._not_allowed(request, str(denial))

        return checked

    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        if refusal := _refuse_unstorable_text(request):
            return refusal
        # Every other method counts as an attempt, because Django's login view treats PUT like POST.
        if request.method in ("GET", "HEAD"):
            return super().login(request, extra_context)
        address = address_of(request)
        try:
            # The attempt is counted first and refunded on success, so parallel guesses cannot pass the limit.
            rates.spend("admin_logins", address)
        except LimitReached as reached:
            return self._too_many_logins(request, reached.retry_after)
        response = super().login(request, extra_context)
        if response.status_code == 302:
            rates.refund("admin_logins", address)
        return response

    def _not_allowed(self, request: HttpRequest, reason: str) -> HttpResponse:
        context = {**self.each_context(request), "title": "Not allowed", "reason": reason}
        response = TemplateResponse(request, "admin/septica/not_allowed.html", context, status=403)
        add_never_cache_headers(response)
        return response

    def _too_many_logins(self, request: HttpRequest, seconds: int) -> HttpResponse:
        context = {**self.each_context(request), "title": "Too many failed logins", "seconds": seconds}
        response = TemplateResponse(request, "admin/septica/too_many_logins.html", context, status=429)
        response["Retry-After"] = seconds
        add_never_cache_headers(response)
        return response


def _refuse_unstorable_text(request: HttpRequest) -> HttpResponse | None:
    texts = [request.path, *request.COOKIES.values()]
    for name, values in (*request.GET.lists(), *request.POST.lists()):
        texts += name, *values
    if any(map(_UNSTORABLE.search, texts)):
        return HttpResponseBadRequest("The request holds a NUL or broken Unicode.", content_type="text/plain")
    return None
