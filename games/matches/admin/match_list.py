"""Finding matches."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django import forms
from django.db.models import Exists, OuterRef
from django.http import HttpRequest
from django.utils import timezone

from games.admin import search
from games.admin.paging import ListForm, Run
from games.engine.match import STATUSES, VISIBILITIES
from games.engine.table import TABLE_SIZES
from games.matches import selectors
from games.models import Damage, Match, Player, Seat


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
    ids, older = form.page_of(_runs(form.cleaned_data, now)) if form.is_valid() else ([], None)
    return {"form": form, "rows": rows(ids, now), "older": older}


def rows(ids: list[UUID], now: datetime) -> list[Row]:
    seats = defaultdict(list)
    for seat in Seat.objects.filter(match__in=ids).select_related("player").order_by("number"):
        seats[seat.match_id].append(seat)
    overdue = Exists(selectors.overdue(now).filter(id=OuterRef("id")))
    damaged = Exists(Damage.objects.filter(match=OuterRef("id")))
    matches = Match.objects.filter(id__in=ids).defer("snapshot").annotate(overdue=overdue, damaged=damaged)
    return [
        Row(match, seats[match.id], match.overdue, match.damaged)
        for match in matches.order_by("-created_at", "-id")
    ]


def _runs(asked: dict[str, Any], now: datetime) -> list[Run]:
    columns = {name: asked[name] for name in ("status", "players") if asked[name]}
    matches = (selectors.overdue(now) if asked["overdue"] else Match.objects.all()).filter(**columns)
    if asked["damaged"]:
        matches = matches.filter(id__in=Damage.objects.values("match"))
    few = asked["overdue"] or asked["damaged"]
    if text := asked["q"]:
        seats = Seat.objects.filter(player__in=Player.objects.filter(search.players_called(text)))
        if columns or few:
            seats = seats.filter(Exists(matches.filter(id=OuterRef("match_id"))))
        # Distinct, because namesakes may share a table.
        return [
            Run(matches.filter(search.matches_called(text))),
            Run(seats.distinct(), "match_created_at", "match_id"),
        ]
    if few or not columns:
        return [Run(matches)]
    # The index `match_by_status` is in order of time only within a status and a visibility.
    statuses = [asked["status"]] if asked["status"] else STATUSES
    return [Run(matches.filter(status=one, visibility=other)) for one in statuses for other in VISIBILITIES]
