"""The admin pages that find a tournament, show its rounds and standings, and cancel it."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import Q
from django.http import HttpRequest

from games.admin import history, search, site
from games.admin.paging import ListForm, RowSource
from games.admin.read_only import Action, ReadOnlyAdmin
from games.models import Player, Tournament, TournamentMember
from games.models.folding import folded
from games.models.tournaments import TOURNAMENT_STATUSES
from games.storage.codes import read_code
from games.tournaments import answers, selectors
from games.tournaments.services import organising


class TournamentForm(ListForm):
    status = forms.ChoiceField(
        required=False, choices=[("", "any"), *((each, each) for each in TOURNAMENT_STATUSES)]
    )
    overdue = forms.BooleanField(required=False)


def _matching(text: str) -> Q:
    """Match a tournament's id, code, link or name, or a player who runs it or has entered it."""
    players = Player.objects.filter(search.player_filter(text)).values("id")
    entered = TournamentMember.objects.filter(player__in=players).values("tournament")
    found = search.id_filter(text) | Q(code=read_code(text)) | Q(organiser__in=players) | Q(id__in=entered)
    return found | Q(folded_name__contains=folded(text)) if folded(text) else found


def _list_context(request: HttpRequest) -> dict[str, Any]:
    form = TournamentForm(request.GET, label_suffix="")
    if not form.is_valid():
        return {"form": form}
    found = selectors.overdue() if form.cleaned_data["overdue"] else Tournament.objects.all()
    if status := form.cleaned_data["status"]:
        found = found.filter(status=status)
    if text := form.cleaned_data["q"]:
        found = found.filter(_matching(text))
    ids, older = form.page_of([RowSource(found)])
    rows = Tournament.objects.filter(id__in=ids).select_related("organiser", "app")
    return {"form": form, "rows": rows.order_by("-created_at", "-id"), "older": older}


def _page_context(request: HttpRequest, tournament: Tournament) -> dict[str, Any]:
    """Show the standings and one round: the one that `?round=` names, or else the latest."""
    rounds = range(1, tournament.round + 1)
    shown = next((each for each in rounds if str(each) == request.GET.get("round")), tournament.round)
    return {
        "rounds": rounds,
        "shown_round": shown,
        "pairings": answers.pairing_views(tournament, list(tournament.pairings.filter(round=shown))),
        "standings": answers.standing_views(selectors.standings(tournament)),
    }


def _cancel(request: HttpRequest, tournament: Tournament) -> None:
    if organising.cancel_as_operator(tournament.id):
        history.record(request, tournament, "Cancelled the tournament.")
        messages.success(request, "The tournament is cancelled.")
    else:
        messages.warning(request, "Nothing was done, because the tournament is already over.")


@admin.register(Tournament, site=site)
class TournamentAdmin(ReadOnlyAdmin):
    list_context = staticmethod(_list_context)
    page_context = staticmethod(_page_context)
    page_actions = {
        "cancel": Action(
            "Cancel the tournament",
            "games.change_tournament",
            _cancel,
            "Its open matches end with no result, and no more rounds are paired. The results so far stay. "
            "This cannot be undone.",
        )
    }
