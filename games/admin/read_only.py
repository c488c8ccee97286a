"""The base of the admin for matches, players and reports: a list, a detail page and named actions.

It has none of Django's pages to add, edit or delete, because these rows may change only through services.
"""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.views.decorators.http import require_safe

from games.admin import history
from games.admin.base import Action, Admin

__all__ = ["Action", "ListAdmin", "ReadOnlyAdmin"]


class ListAdmin(Admin):
    """A list and nothing else. Its template is `admin/septica/MODEL_list.html`."""

    list_context: Callable[[HttpRequest], dict[str, Any]]
    list_title = ""

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_safe(self._list_view))
        return [path("", view, name=f"{self.opts.app_label}_{self.opts.model_name}_changelist")]

    def get_model_perms(self, request: HttpRequest) -> dict[str, bool]:
        return {"add": False, "change": False, "delete": False, "view": self.has_view_permission(request)}

    def _list_view(self, request: HttpRequest) -> HttpResponse:
        self.check_view_permission(request)
        title = self.list_title or str(self.opts.verbose_name_plural).capitalize()
        return self._render(request, f"{self.opts.model_name}_list", title, self.list_context(request))


class ReadOnlyAdmin(ListAdmin):
    page_context: Callable[[HttpRequest, Any], dict[str, Any]]

    def get_urls(self) -> list[URLPattern]:
        for_staff, name = self.admin_site.admin_view, f"games_{self.opts.model_name}"
        return [
            *super().get_urls(),
            path("<uuid:id>/", for_staff(require_safe(self._detail_view)), name=f"{name}_change"),
            # Django's admin usually has the detail page at this path.
            path("<uuid:id>/change/", for_staff(require_safe(lambda request, id: redirect("../")))),
            self.action_url(),
        ]

    def _detail_view(self, request: HttpRequest, id: UUID) -> HttpResponse:
        subject = self._get_object(request, id)
        context = {**self.page_context(request, subject), **history.context(request, subject)}
        title = f"{str(self.opts.verbose_name).capitalize()} {id.hex[:8]}"
        return self._render(request, str(self.opts.model_name), title, {**context, "subject": subject})
