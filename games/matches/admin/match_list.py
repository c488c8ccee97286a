"""The admin's list of matches, with its search and filters."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django import forms
from django.db.models import Exists, OuterRef
from django.http import HttpRequest
from django.utils import timezone

from games.admin import search
from games.admin.paging import ListForm, RowSource
from games.engine.match import STATUSES, VISIBILITIES
from games.engine.table import TABLE_SIZES
from games.matches import selectors
from games.models import AppMatch, Damage, FormerSeat, Match, Player, Seat


class MatchForm(ListForm):
    status = forms.ChoiceField(required=False, choices=[("", "any"), *((each, each) for each in STATUSES)])
    players = forms.ChoiceField(
        label="Size", required=False, choices=[("", "any"), *((each, each) for each in TABLE_SIZES)]
    )
    overdue = forms.BooleanField(required=False)
    damaged = forms.BooleanField(required=False)
    field_order = ["q", "status", "players"]


@dataclass(frozen=True)
class Row:
    match: Match
    seats: list[Seat]
    overdue: bool
    damaged: bool


def context(request: HttpRequest) -> dict[str, Any]:
    form, now = MatchForm(request.GET, label_suffix=""), timezone.now()
    ids, older = form.page_of(_row_sources(form.cleaned_data, now)) if form.is_valid() else ([], None)
    return {"form": form, "rows": rows(ids, now), "older": older}


def rows(ids: list[UUID], now: datetime) -> list[Row]:
    seats = defaultdict(list)
    for seat in Seat.objects.filter(match__in=ids).select_related("player").order_by("number"):
        seats[seat.match_id].append(seat)
    overdue = Exists(selectors.stuck(now).filter(id=OuterRef("id")))
    damaged = Exists(Damage.objects.filter(match=OuterRef("id")))
    matches = Match.objects.filter(id__in=ids).defer("snapshot").annotate(overdue=overdue, damaged=damaged)
    return [
        Row(match, seats[match.id], match.overdue, match.damaged)
        for match in matches.order_by("-created_at", "-id")
    ]


def names_of(ids: Collection[str], request: HttpRequest) -> dict[str, str]:
    """Describe each match by the people in it."""
    people = defaultdict(list)
    matches = Match.objects.filter(id__in=ids).order_by("seats__number")
    for match_id, name in matches.values_list("id", "seats__player__name"):
        people[str(match_id)].append("nobody" if name is None else name or "Deleted player")
    return {match_id: f"{', '.join(names)} ({match_id[:8]})" for match_id, names in people.items()}


def _row_sources(filters: dict[str, Any], now: datetime) -> list[RowSource]:
    columns = {name: filters[name] for name in ("status", "players") if filters[name]}
    matches = (selectors.stuck(now) if filters["overdue"] else Match.objects.all()).filter(**columns)
    if filters["damaged"]:
        matches = matches.filter(id__in=Damage.objects.values("match"))
    is_rare_state = filters["overdue"] or filters["damaged"]
    if text := filters["q"]:
        sources = [RowSource(matches.filter(search.match_filter(text)))]
        players = Player.objects.filter(search.player_filter(text))
        for seats in (Seat.objects.filter(player__in=players), FormerSeat.objects.filter(player__in=players)):
            if columns or is_rare_state:
                seats = seats.filter(Exists(matches.filter(id=OuterRef("match_id"))))
            # `distinct` is needed because two players with the same name may sit at one table.
            sources.append(RowSource(seats.distinct(), "match_created_at", "match_id"))
        if app := _as_id(text):
            made = matches.filter(id=OuterRef("match_id"), options__app=str(app))
            sources.append(
                RowSource(AppMatch.objects.filter(Exists(made), app=app), "match_created_at", "match_id")
            )
        return sources
    if is_rare_state or not columns:
        return [RowSource(matches)]
    # The index `match_by_status` is ordered by time only within one status and one visibility, so each pair
    # is queried separately.
    statuses = [filters["status"]] if filters["status"] else STATUSES
    return [
        RowSource(matches.filter(status=one, visibility=other)) for one in statuses for other in VISIBILITIES
    ]


def _as_id(text: str) -> UUID | None:
    try:
        return UUID(text)
    except ValueError:
        return None
