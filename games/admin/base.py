"""What every model's admin pages share: named actions, and refusals that name the missing permission."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.contrib.admin import ModelAdmin
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse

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
    initial: Callable[[Any], dict[str, Any]] | None = None
    """Takes the object, and returns the values with which the form opens."""
    also_needs: tuple[str, ...] = ()
    """Further permissions that the action needs."""


class Admin(ModelAdmin):  # type: ignore[type-arg]
    page_actions: Mapping[str, Action] = {}
    permissions_used: tuple[str, ...] = ()
    """The codenames that can be given to operators. The default is the model's `view_` and `change_`."""
    is_audited = True
    """Whether the audit log can have entries about these objects."""

    def names_of(self, ids: Collection[str], request: HttpRequest) -> dict[str, str]:
        """Return what the audit log calls each of these objects, by id. Deleted ones are left out."""
        return {
            str(each.pk): getattr(each, "name", str(each)) for each in self.model.objects.filter(pk__in=ids)
        }

    def permission_to(self, verb: str) -> str:
        """Name the permission that lets an operator view, add, change or delete one of these objects."""
        return f"{verb}_{self.opts.model_name}"

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        with self.naming_the_permission("view"):
            return super().changelist_view(request, *args, **kwargs)

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        with self.naming_the_permission("add"):
            return super().add_view(request, *args, **kwargs)

    def change_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        with self.naming_the_permission("change" if request.method == "POST" else "view"):
            return super().change_view(request, *args, **kwargs)

    def delete_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        with self.naming_the_permission("delete"):
            return super().delete_view(request, *args, **kwargs)

    def history_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        with self.naming_the_permission("view"):
            return super().history_view(request, *args, **kwargs)

    @contextmanager
    def naming_the_permission(self, verb: str) -> Iterator[None]:
        """Give a reason to the refusals of Django's own pages, which have none."""
        try:
            yield
        except PermissionDenied as denial:
            if str(denial):
                raise
            raise PermissionDenied(f"This page needs the permission {self.permission_to(verb)}.") from None

    def check_view_permission(self, request: HttpRequest) -> None:
        if not self.has_view_permission(request):
            raise PermissionDenied(f"This page needs the permission {self.permission_to('view')}.")

    def action_url(self, pattern: str = "<uuid:id>/<slug:name>/") -> URLPattern:
        view = self.admin_site.admin_view(self._action_view)
        return path(pattern, view, name=f"games_{self.opts.model_name}_action")

    def _action_view(self, request: HttpRequest, id: UUID, name: str) -> HttpResponse:
        subject, action = self._get_object(request, id), self.page_actions.get(name)
        if action is None:
            raise Http404
        for permission in (action.permission, *action.also_needs):
            if not request.user.has_perm(permission):
                raise PermissionDenied(f"“{action.label}” needs the permission {_codename(permission)}.")
        if request.method not in ("GET", "POST"):
            return HttpResponseNotAllowed(["GET", "POST"])
        form = None
        if action.form:
            initial = action.initial(subject) if action.initial else None
            form = action.form(request.POST if request.method == "POST" else None, initial=initial)
        if request.method == "POST" and (form is None or form.is_valid()):
            try:
                if response := action.run(request, subject, **(form.cleaned_data if form else {})):
                    return response
            except MatchDamaged as error:
                messages.error(request, f"Nothing was done, because a log is damaged: {error.problem}.")
        elif not action.warning:
            messages.warning(request, f"Nothing was done yet. Choose “{action.label}” again.")
        elif warning := action.warning(request, subject) if callable(action.warning) else action.warning:
            back = self._page_url(request, id)
            context = {"action": action, "warning": warning, "form": form, "subject": subject, "back": back}
            return self._render(request, "confirm", f"{action.label}?", context)
        return redirect(self._page_url(request, id))

    def _page_url(self, request: HttpRequest, id: UUID) -> str:
        """Return the address of the object's page, at the replay's event at which the action was chosen."""
        page, at = reverse(f"admin:games_{self.opts.model_name}_change", args=[id]), request.GET.get("at", "")
        if not (at.isascii() and at.isdecimal()):
            return page
        # Messages are at the top of the page, and scrolling to the replay would hide them.
        return f"{page}?at={at}" if messages.get_messages(request) else f"{page}?at={at}#replay"

    def _get_object(self, request: HttpRequest, id: UUID) -> Any:
        self.check_view_permission(request)
        if subject := self.get_queryset(request).filter(id=id).first():
            return subject
        raise Http404(f"No {self.opts.verbose_name} has the id {id}. It may have been mistyped, or deleted.")

    def _render(self, request: HttpRequest, name: str, title: str, context: dict[str, Any]) -> HttpResponse:
        shared = {**self.admin_site.each_context(request), "opts": self.opts, "title": title}
        return TemplateResponse(request, f"admin/septica/{name}.html", {**shared, **context})


def may_view(request: HttpRequest, model_name: str) -> bool:
    return any(request.user.has_perm(f"games.{verb}_{model_name}") for verb in ("view", "change"))


def _codename(permission: str) -> str:
    return permission.partition(".")[2]
