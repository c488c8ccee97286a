"""One list of what all operators did, with filters."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django import forms
from django.contrib.admin import AdminSite
from django.contrib.admin.models import LogEntry
from django.db.models import Count, Max, Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from games.admin import history
from games.admin.base import Admin
from games.admin.paging import DatesForm
from games.admin.read_only import ListAdmin
from games.models import Operator

_LIVE_HANDS = "live_hands"


@dataclass(frozen=True)
class Row:
    entry: LogEntry
    what: str
    subject: str
    url: str | None


def rows(site: AdminSite, request: HttpRequest, entries: Sequence[LogEntry]) -> list[Row]:
    """Describe the entries. Names are read now, because an entry holds none. Each kind costs one query."""
    ids, names = defaultdict(set), {}
    for entry in entries:
        ids[_model_of(entry)].add(entry.object_id or "")
    for model, of_model in ids.items():
        pages = site.get_model_admin(model) if model and site.is_registered(model) else None
        if isinstance(pages, Admin) and pages.has_view_permission(request):
            names[model] = pages.names_of(of_model, request)
    return [_row(entry, names.get(_model_of(entry), {}).get(entry.object_id or "")) for entry in entries]


def _model_of(entry: LogEntry) -> Any:
    return entry.content_type and entry.content_type.model_class()


def _row(entry: LogEntry, name: str | None) -> Row:
    model = _model_of(entry)
    kind = str(model._meta.verbose_name) if model else "object"
    what = entry.get_change_message()
    if not entry.is_change():
        what = f"{'Added' if entry.is_addition() else 'Deleted'} the {kind}."
    if name is not None:
        return Row(entry, what, f"{kind.capitalize()}: {name}", entry.get_admin_url())
    label = entry.object_repr[:8] if entry.object_repr == entry.object_id else entry.object_repr
    return Row(entry, what, f"{kind.capitalize()} {label}", None)


class AuditForm(DatesForm):
    operator = forms.ModelChoiceField(
        Operator.objects.order_by("username"), required=False, empty_label="any"
    )
    about = forms.ChoiceField(required=False)
    field_order = ["operator", "about"]


class AuditLogAdmin(ListAdmin):
    list_title = "Audit log"
    is_audited = False
    permissions_used = ("view_logentry",)

    def list_context(self, request: HttpRequest) -> dict[str, Any]:
        form = AuditForm(request.GET, label_suffix="")
        form.fields["about"].choices = [("", "anything"), (_LIVE_HANDS, "live hands"), *self._subjects()]  # type: ignore[attr-defined]
        context = {"form": form, "week_began": timezone.now().date() - timedelta(days=6)}
        if not form.is_valid():
            return context
        entries = _entries(form)
        found, earlier = history.page_of(request, entries.select_related("content_type"))
        context |= {"rows": rows(self.admin_site, request, found), "earlier": earlier}
        if form.has_changed():
            by_operator = entries.values("user__username").annotate(
                count=Count("id"), last=Max("action_time")
            )
            context["by_operator"] = by_operator.order_by("-count", "user__username")
        return context

    def _subjects(self) -> list[tuple[str, str]]:
        """List the kinds of object that operators can act on."""
        return sorted(
            (str(pages.opts.model_name), str(pages.opts.verbose_name_plural))
            for pages in self.admin_site.model_admins()  # type: ignore[attr-defined]
            if getattr(pages, "is_audited", True)
        )


def _entries(form: AuditForm) -> QuerySet[LogEntry]:
    filters, entries = form.cleaned_data, LogEntry.objects.filter(form.within_dates("action_time"))
    if filters["operator"]:
        entries = entries.filter(user=filters["operator"])
    if filters["about"] == _LIVE_HANDS:
        return entries.filter(content_type__model="match", change_message__contains=history.LIVE_HANDS)
    return entries.filter(Q(content_type__model=filters["about"]) if filters["about"] else Q())
