"""Gathers what the admin's first page shows."""

from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.contrib.admin.models import LogEntry
from django.db.models import Count, Model, Q, Sum
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from games import expert_status
from games.admin import audit_log, site
from games.infrastructure import sql
from games.integrations import webhooks
from games.live import presence
from games.matches import selectors
from games.models import App, DailyTotal, Damage, Match, PushRefusal, Report, Tournament
from games.notices import refusals
from games.overview import daily_totals
from games.server import checks
from games.tournaments import selectors as tournaments

RECENT_ACTIONS = 10
_CHARTS = {"matches": "Matches", "players": "Players", "new_players": "New players"}

_RESTART = "Restart the server. If that does not help, its log says why."
# For each part: what players notice, what to do when scaled out, and what to do with the embedded server.
_ADVICE = {
    "database": (
        "No move can be stored.",
        "Check that PostgreSQL is up, is the primary, has free space, and has no long transaction open.",
        "Check the free space and the permissions of the data folder, and close any program that has the "
        "database open.",
    ),
    "redis": (
        "Play goes on, but more slowly.",
        "Check that Redis is up, is the primary and has free memory. The server reconnects by itself.",
        _RESTART,
    ),
    "worker": (
        "Computers do not move, and hints and reviews wait.",
        "Start or restart “septica worker”. The matches then go on by themselves.",
        _RESTART,
    ),
    "sweeper": (
        "Clocks may run out late, and webhooks, pushes and tournaments' rounds wait.",
        "Start or restart “septica sweep”, or the worker that runs with --sweep.",
        _RESTART,
    ),
    "turns": (
        "Their players are waiting.",
        "Fix any other fault first. If there is none, add workers, or open the overdue matches.",
        "Fix any other fault first. If there is none, check the load, or open the overdue matches.",
    ),
}


@dataclass(frozen=True)
class Figure:
    label: str
    count: int
    url: str | None = None


def context(request: HttpRequest) -> dict[str, Any]:
    days = daily_totals.last_days()
    return {
        "faults": _faults(),
        "warming_up": expert_status.warming_up_anywhere(),
        "needs": _needs(request),
        "activity": _activity(request),
        "days": days,
        "charts": [_chart(days, column, title) for column, title in _CHARTS.items()],
        "sections": _sections(request),
        "recent": _recent_actions(request),
    }


def _faults() -> list[dict[str, str]]:
    faults = []
    for part, detail in checks.checkup.faults().items():
        effect, scaled_out, embedded = _ADVICE[part]
        remedy = scaled_out if settings.REDIS_URL else embedded
        faults.append({"detail": detail.into("en"), "effect": effect, "remedy": remedy})
    return faults


def _needs(request: HttpRequest) -> list[Figure]:
    refused = refusals.of_last_days(2).aggregate(total=Sum("count", default=0))["total"]
    overdue, open_reports = selectors.stuck(timezone.now()), Report.objects.filter(closed_at=None)
    return [
        Figure("Overdue matches", overdue.count(), _list_url(request, Match, "?overdue=on")),
        Figure(
            "Overdue tournaments",
            tournaments.overdue().count(),
            _list_url(request, Tournament, "?overdue=on"),
        ),
        Figure("Damaged matches", Damage.objects.count(), _list_url(request, Match, "?damaged=on")),
        Figure(
            "Failing webhooks", webhooks.failing_apps().count(), _list_url(request, App, "?webhook=failing")
        ),
        Figure("Refused pushes since yesterday", refused, _list_url(request, PushRefusal)),
        Figure("Open reports", open_reports.count(), _list_url(request, Report)),
    ]


def _activity(request: HttpRequest) -> list[Figure]:
    tables = Match.objects.filter(status__in=["waiting", "playing"]).aggregate(
        waiting=Count("status", filter=Q(status="waiting")),
        playing=Count("status", filter=Q(status="playing")),
    )
    return [
        Figure("Tables waiting", tables["waiting"], _list_url(request, Match, "?status=waiting")),
        Figure("Tables in play", tables["playing"], _list_url(request, Match, "?status=playing")),
        Figure(
            "Tournaments in play",
            Tournament.objects.filter(status="playing").count(),
            _list_url(request, Tournament, "?status=playing"),
        ),
        Figure("People playing now", _people_playing()),
    ]


def _people_playing() -> int:
    """Count the players who are online at an open table where they have a seat. Spectators do not count."""
    online = presence.all_online()
    condition, match_ids = sql.among("match_id", {match_id for match_id, _ in online})
    seats = sql.select(f"SELECT match_id, player_id FROM games_seat WHERE open AND {condition}", [match_ids])
    seated = {(sql.identifier(match_id), sql.identifier(player)) for match_id, player in seats}
    return len({player for _, player in seated & online})


def _list_url(request: HttpRequest, model: type[Model], query: str = "") -> str | None:
    if not site.get_model_admin(model).has_view_permission(request):
        return None
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist") + query


def _chart(days: list[DailyTotal], column: str, title: str) -> dict[str, Any]:
    """Lay out a bar chart that is 100 units high, with one unit of width for each day."""
    counts = [getattr(day, column) for day in days]
    most = max(counts)
    # A day with any play gets a bar that can be seen.
    heights = [count and max(2, round(100 * count / most)) for count in counts]
    bars = [
        {"day": day.day, "count": count, "top": 100 - height, "height": height}
        for day, count, height in zip(days, counts, heights, strict=True)
    ]
    return {"title": title, "bars": bars, "most": most, "today": counts[-1], "yesterday": counts[-2]}


def _sections(request: HttpRequest) -> list[tuple[str, str]]:
    """Return the title and the address of each list that this operator may open."""
    return sorted(
        (getattr(pages, "list_title", "") or str(pages.opts.verbose_name_plural).capitalize(), url)
        for pages in site.model_admins()
        if (url := _list_url(request, pages.model))
    )


def _recent_actions(request: HttpRequest) -> list[audit_log.Row]:
    """Return the latest entries of the audit log. An operator who may not read it gets their own."""
    entries = LogEntry.objects.select_related("user", "content_type").order_by("-id")
    if not request.user.has_perm("admin.view_logentry"):
        entries = entries.filter(user__username=request.user.get_username())
    return audit_log.rows(site, request, list(entries[:RECENT_ACTIONS]))


site.overview = context
