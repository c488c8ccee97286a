"""The admin pages that find a tournament, show its rounds and standings, and rename or cancel it."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import Q
from django.http import HttpRequest

from games.admin import history, search, site
from games.admin.paging import ListForm, RowSource
from games.admin.read_only import Action, ReadOnlyAdmin
from games.http.input.names import Name
from games.http.problems import Invalid
from games.models import Player, Tournament, TournamentMember
from games.models.folding import folded
from games.models.tournaments import TITLE_LENGTH, TOURNAMENT_STATUSES
from games.players import naming
from games.storage.codes import read_code
from games.tournaments import answers, selectors
from games.tournaments.services import organising


class TournamentForm(ListForm):
    status = forms.ChoiceField(
        required=False, choices=[("", "any"), *((each, each) for each in TOURNAMENT_STATUSES)]
    )
    overdue = forms.BooleanField(required=False)


class RenameForm(forms.Form):
    name = forms.CharField(label="New name", required=False, strip=False)

    def clean_name(self) -> str:
        try:
            name = Name(TITLE_LENGTH).to_internal_value(self.cleaned_data["name"])
        except Invalid as invalid:
            raise forms.ValidationError(invalid.detail.into("en")) from None
        if not name:
            raise forms.ValidationError("Give a name.")
        if not naming.is_allowed(name):
            raise forms.ValidationError("This name holds a forbidden word.")
        return name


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


def _rename(request: HttpRequest, tournament: Tournament, name: str) -> None:
    organising.rename_as_operator(tournament.id, name)
    history.record(request, tournament, "Renamed the tournament.")
    messages.success(request, "The tournament is renamed.")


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
        "rename": Action(
            "Rename the tournament",
            "games.change_tournament",
            _rename,
            "The organiser cannot change the name back. A match that is being played may show the old name "
            "until it ends.",
            RenameForm,
        ),
        "cancel": Action(
            "Cancel the tournament",
            "games.change_tournament",
            _cancel,
            "Its open matches end with no result, and no more rounds are paired. The results so far stay. "
            "This cannot be undone.",
        ),
    }
