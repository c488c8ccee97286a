"""What matches and players share: a list, a page and actions, and no route that adds, edits or deletes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.admin import ModelAdmin
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.views.decorators.http import require_safe

from games.admin import history
from games.storage.codec import UnreadableEvent


@dataclass(frozen=True)
class Action:
    label: str
    permission: str
    run: Callable[[HttpRequest, Any], HttpResponse | None]
    """Without an answer of its own, it leads back to the page."""
    warning: str = ""
    """If set, a page shows it and asks first."""


class Inspector(ModelAdmin):  # type: ignore[type-arg]
    offers: Mapping[str, Action]
    list_context: Callable[[HttpRequest], dict[str, Any]]
    page_context: Callable[[HttpRequest, Any], dict[str, Any]]

    def get_urls(self) -> list[URLPattern]:
        for_staff, name = self.admin_site.admin_view, f"games_{self.opts.model_name}"
        # Django's index and its recent actions link to the first two by these names.
        return [
            path("", for_staff(require_safe(self._list)), name=f"{name}_changelist"),
            path("<uuid:id>/", for_staff(require_safe(self._page)), name=f"{name}_change"),
            # Where anyone used to Django's admin would look.
            path("<uuid:id>/change/", for_staff(require_safe(lambda request, id: redirect("../")))),
            path("<uuid:id>/<slug:name>/", for_staff(self._act), name=f"{name}_action"),
        ]

    def get_model_perms(self, request: HttpRequest) -> dict[str, bool]:
        return {"add": False, "change": False, "delete": False, "view": self.has_view_permission(request)}

    def _list(self, request: HttpRequest) -> HttpResponse:
        self._check_viewer(request)
        title = str(self.opts.verbose_name_plural).capitalize()
        return self._render(request, f"{self.opts.model_name}_list", title, self.list_context(request))

    def _page(self, request: HttpRequest, id: UUID) -> HttpResponse:
        subject = self._subject(request, id)
        context = {**self.page_context(request, subject), "subject": subject, "history": history.of(subject)}
        title = f"{str(self.opts.verbose_name).capitalize()} {id.hex[:8]}"
        return self._render(request, str(self.opts.model_name), title, context)

    def _act(self, request: HttpRequest, id: UUID, name: str) -> HttpResponse:
        subject, action = self._subject(request, id), self.offers.get(name)
        if action is None:
            raise Http404
        if not request.user.has_perm(action.permission):
            raise PermissionDenied
        page = reverse(f"admin:games_{self.opts.model_name}_change", args=[id])
        if request.method == "POST":
            try:
                return action.run(request, subject) or redirect(page)
            except UnreadableEvent as error:
                messages.error(request, f"Nothing was done, because a log is damaged: {error}.")
                return redirect(page)
        if request.method == "GET" and action.warning:
            context = {"action": action, "subject": subject, "back": page}
            return self._render(request, "confirm", f"{action.label}?", context)
        return HttpResponseNotAllowed(["GET", "POST"] if action.warning else ["POST"])

    def _subject(self, request: HttpRequest, id: UUID) -> Any:
        self._check_viewer(request)
        return get_object_or_404(self.get_queryset(request), id=id)

    def _check_viewer(self, request: HttpRequest) -> None:
        if not self.has_view_permission(request):
            raise PermissionDenied

    def _render(self, request: HttpRequest, name: str, title: str, context: dict[str, Any]) -> HttpResponse:
        shared = {**self.admin_site.each_context(request), "opts": self.opts, "title": title}
        return TemplateResponse(request, f"admin/septica/{name}.html", {**shared, **context})
