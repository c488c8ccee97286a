"""The queue of players' reports, and a report's page."""

from collections.abc import Collection
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from games.admin import search, site
from games.admin.base import may_view
from games.admin.paging import ListForm, RowSource
from games.admin.read_only import ReadOnlyAdmin
from games.matches.admin import match_page
from games.models import Delisting, Player, Report
from games.models.moderation import REPORT_REASONS
from games.players.admin import decisions, pages

_STATES = {"": Q(closed_at=None), "closed": Q(closed_at__isnull=False), "any": Q()}


class ReportForm(ListForm):
    state = forms.ChoiceField(required=False, choices=[(state, state or "open") for state in _STATES])
    reason = forms.ChoiceField(
        required=False, choices=[("", "any"), *((each, each) for each in REPORT_REASONS)]
    )
    field_order = ["q", "state", "reason"]


def _reports() -> QuerySet[Report]:
    return Report.objects.select_related("player", "reporter", "decision__operator")


def _list_context(request: HttpRequest) -> dict[str, Any]:
    form = ReportForm(request.GET, label_suffix="")
    if not form.is_valid():
        return {"form": form}
    filters = form.cleaned_data
    found = Report.objects.filter(_STATES[filters["state"]])
    if filters["reason"]:
        found = found.filter(reason=filters["reason"])
    if filters["q"]:
        found = found.filter(player__in=Player.objects.filter(search.player_filter(filters["q"])))
    ids, older = form.page_of([RowSource(found)])
    return {
        "form": form,
        "rows": _reports().filter(id__in=ids).order_by("-created_at", "-id"),
        "older": older,
    }


def _page_context(request: HttpRequest, report: Report) -> dict[str, Any]:
    waiting = Report.objects.filter(closed_at=None).exclude(id=report.id)
    return {
        **(match_page.context(request, report.match) if report.match and may_view(request, "match") else {}),
        **pages.record_context(request, report.player, without=report),
        "delisted": Delisting.objects.filter(player=report.player).exists(),
        "next_report": waiting.order_by("created_at").first(),
    }


def _names_of(ids: Collection[str], request: HttpRequest) -> dict[str, str]:
    found = Report.objects.filter(id__in=ids)
    return {str(report.id): f"{report.name or 'Deleted player'}, for {report.reason}" for report in found}


@admin.register(Report, site=site)
class ReportAdmin(ReadOnlyAdmin):
    list_context = staticmethod(_list_context)
    page_context = staticmethod(_page_context)
    names_of = staticmethod(_names_of)
    page_actions = decisions.REPORT_ACTIONS

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        return _reports()
