"""The base of the admin for matches and players: a list, a detail page and named actions.

It has none of Django's pages to add, edit or delete, because these rows may change only through services.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.contrib.admin import ModelAdmin
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.views.decorators.http import require_safe

from games.admin import history
from games.errors import MatchDamaged


@dataclass(frozen=True)
class Action:
    label: str
    permission: str
    run: Callable[..., HttpResponse | None]
    """Takes the request, the object and the form's fields. If it returns None, the detail page is shown."""
    warning: str | Callable[[HttpRequest, Any], str | None] = ""
    """If this is set, a page shows it and asks for confirmation. A function returns None to cancel that."""
    form: type[forms.Form] | None = None


class ReadOnlyAdmin(ModelAdmin):  # type: ignore[type-arg]
    page_actions: Mapping[str, Action]
    list_context: Callable[[HttpRequest], dict[str, Any]]
    page_context: Callable[[HttpRequest, Any], dict[str, Any]]

    def get_urls(self) -> list[URLPattern]:
        for_staff, name = self.admin_site.admin_view, f"games_{self.opts.model_name}"
        # Django's index page and its list of recent actions link to the first two routes by these names.
        return [
            path("", for_staff(require_safe(self._list_view)), name=f"{name}_changelist"),
            path("<uuid:id>/", for_staff(require_safe(self._detail_view)), name=f"{name}_change"),
            # Django's admin usually has the detail page at this path.
            path("<uuid:id>/change/", for_staff(require_safe(lambda request, id: redirect("../")))),
            path("<uuid:id>/<slug:name>/", for_staff(self._action_view), name=f"{name}_action"),
        ]

    def get_model_perms(self, request: HttpRequest) -> dict[str, bool]:
        return {"add": False, "change": False, "delete": False, "view": self.has_view_permission(request)}

    def _list_view(self, request: HttpRequest) -> HttpResponse:
        self._check_view_permission(request)
        title = str(self.opts.verbose_name_plural).capitalize()
        return self._render(request, f"{self.opts.model_name}_list", title, self.list_context(request))

    def _detail_view(self, request: HttpRequest, id: UUID) -> HttpResponse:
        subject = self._get_object(request, id)
        context = {**self.page_context(request, subject), **history.context(request, subject)}
        title = f"{str(self.opts.verbose_name).capitalize()} {id.hex[:8]}"
        return self._render(request, str(self.opts.model_name), title, {**context, "subject": subject})

    def _action_view(self, request: HttpRequest, id: UUID, name: str) -> HttpResponse:
        subject, action = self._get_object(request, id), self.page_actions.get(name)
        if action is None:
            raise Http404
        if not request.user.has_perm(action.permission):
            raise PermissionDenied(f"“{action.label}” needs the permission {_codename(action.permission)}.")
        page = reverse(f"admin:games_{self.opts.model_name}_change", args=[id]) + _replay_position(request)
        if request.method not in ("GET", "POST"):
            return HttpResponseNotAllowed(["GET", "POST"])
        form = action.form(request.POST if request.method == "POST" else None) if action.form else None
        if request.method == "POST" and (form is None or form.is_valid()):
            try:
                return action.run(request, subject, **(form.cleaned_data if form else {})) or redirect(page)
            except MatchDamaged as error:
                messages.error(request, f"Nothing was done, because a log is damaged: {error.problem}.")
        elif not action.warning:
            # An operator whose session expired comes here by GET after logging in, and the POST is lost.
            messages.warning(request, f"Nothing was done yet. Choose “{action.label}” again.")
        elif warning := action.warning(request, subject) if callable(action.warning) else action.warning:
            context = {"action": action, "warning": warning, "form": form, "subject": subject, "back": page}
            return self._render(request, "confirm", f"{action.label}?", context)
        return redirect(page)

    def _get_object(self, request: HttpRequest, id: UUID) -> Any:
        self._check_view_permission(request)
        return get_object_or_404(self.get_queryset(request), id=id)

    def _check_view_permission(self, request: HttpRequest) -> None:
        if not self.has_view_permission(request):
            raise PermissionDenied(f"This page needs the permission view_{self.opts.model_name}.")

    def _render(self, request: HttpRequest, name: str, title: str, context: dict[str, Any]) -> HttpResponse:
        shared = {**self.admin_site.each_context(request), "opts": self.opts, "title": title}
        return TemplateResponse(request, f"admin/septica/{name}.html", {**shared, **context})


def _codename(permission: str) -> str:
    return permission.partition(".")[2]


def _replay_position(request: HttpRequest) -> str:
    """Return the end of a URL that leads back to the replay's event at which the action was chosen."""
    at = request.GET.get("at", "")
    return f"?at={at}#replay" if at.isascii() and at.isdecimal() else ""
