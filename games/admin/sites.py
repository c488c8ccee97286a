"""The admin site. It limits login attempts, and answers every refusal with a page that says why."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.apps import apps
from django.contrib.admin import AdminSite, ModelAdmin
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import render
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.views import csrf

from games.admin import lost_actions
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
    overview: Callable[[HttpRequest], dict[str, Any]]
    """Gives the first page's context. `games.overview` sets it, because it knows every feature."""

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> TemplateResponse:
        context = {**self.each_context(request), "title": self.index_title, **self.overview(request)}
        return TemplateResponse(request, "admin/septica/overview.html", context)

    def model_admins(self) -> list[ModelAdmin]:  # type: ignore[type-arg]
        return [self.get_model_admin(model) for model in apps.get_models() if self.is_registered(model)]

    def permissions_used(self) -> set[str]:
        """Return the codenames of the permissions that have an effect on some page."""
        used: set[str] = set()
        for pages in self.model_admins():
            name = pages.opts.model_name
            used.update(getattr(pages, "permissions_used", ()) or (f"view_{name}", f"change_{name}"))
        return used

    def get_urls(self) -> list[Any]:
        return [url for url in super().get_urls() if getattr(url, "name", None) not in _UNUSED_VIEWS]

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        for_staff = super().admin_view(view, cacheable)

        @wraps(for_staff)
        def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            if refusal := _refuse_unstorable_text(request):
                return refusal
            is_action = request.method == "POST" and request.path != reverse("admin:logout")
            if is_action and not self.has_permission(request):
                return lost_actions.to_login(request)
            try:
                return for_staff(request, *args, **kwargs)
            except PermissionDenied as denial:
                return self._refusal(request, 403, "Not allowed", str(denial) or "You may not do this.")
            except Http404 as missing:
                return self._refusal(request, 404, "Not found", str(missing) or "No page has this address.")

        return checked

    def csrf_failure(self, request: HttpRequest, reason: str = "") -> HttpResponse:
        """Answer a form whose CSRF token is wrong. Every login makes the tokens of older pages wrong."""
        if not request.path.startswith(reverse("admin:index")):
            return csrf.csrf_failure(request, reason)
        if any(map(_UNSTORABLE.search, request.COOKIES.values())):
            return _unstorable_text()
        page = lost_actions.page_of_the_form(request)
        if page and self.has_permission(request):
            return lost_actions.back_to(request, page)
        if page and request.path != reverse("admin:login"):
            return lost_actions.to_login(request)
        advice = (
            "Open the page again, and repeat it. The admin needs cookies, and must be sent the right Host."
        )
        return self._refusal(request, 403, "Nothing was done", f"{advice} The check said: {reason}")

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
            lost_actions.explain_after_login(request)
        return response

    def _refusal(self, request: HttpRequest, status: int, title: str, reason: str) -> HttpResponse:
        context = {**self.each_context(request), "title": title, "reason": reason}
        response = render(request, "admin/septica/refusal.html", context, status=status)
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
    return _unstorable_text() if any(map(_UNSTORABLE.search, texts)) else None


def _unstorable_text() -> HttpResponse:
    return HttpResponseBadRequest("The request holds a NUL or broken Unicode.", content_type="text/plain")
