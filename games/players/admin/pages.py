"""The list of players, and a player's page."""

from collections.abc import Collection
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import Count, Q
from django.http import HttpRequest
from django.utils import timezone

from games.admin import history, search, site
from games.admin.base import Action, may_view
from games.admin.paging import ListForm, RowSource
from games.admin.read_only import ReadOnlyAdmin
from games.engine.tags import tag_of
from games.matches.admin import match_list
from games.models import Player, Report
from games.players import devices
from games.players import services as players
from games.players.admin import decisions
from games.ratings import admin as ratings

LATEST_MATCHES = 10
# An app's player can have a thousand tokens, and a player any number of reports.
LATEST_ROWS = 20


class PlayerForm(ListForm):
    blocked = forms.BooleanField(label="Banned", required=False)


class SignOutForm(forms.Form):
    void_recovery_code = forms.BooleanField(label="Void their recovery code too", required=False)


def record_context(request: HttpRequest, player: Player, without: Report | None = None) -> dict[str, Any]:
    """Return the template context for the latest decisions and reports about a player."""
    reports = player.reports.select_related("reporter", "player", "decision")
    if without:
        reports = reports.exclude(id=without.id)
    return {
        "decisions": player.decisions.select_related("operator").order_by("-id")[:LATEST_ROWS],
        "reports": reports.order_by("-created_at")[:LATEST_ROWS] if may_view(request, "report") else [],
    }


def _list_context(request: HttpRequest) -> dict[str, Any]:
    form = PlayerForm(request.GET, label_suffix="")
    if not form.is_valid():
        return {"form": form}
    found = Player.objects.filter(blocked=True) if form.cleaned_data["blocked"] else Player.objects.all()
    if text := form.cleaned_data["q"]:
        found = found.filter(search.player_filter(text))
    ids, older = form.page_of([RowSource(found)])
    rows = Player.objects.filter(id__in=ids).select_related("app").order_by("-created_at", "-id")
    return {"form": form, "rows": rows, "older": older}


def _page_context(request: HttpRequest, player: Player) -> dict[str, Any]:
    totals = player.seats.aggregate(
        finished=Count("won"), wins=Count("won", filter=Q(won=True)), now=Count("open", filter=Q(open=True))
    )
    latest = player.seats.order_by("-match_created_at").values_list("match_id", flat=True)[:LATEST_MATCHES]
    may_see, signed_in = may_view(request, "match"), devices.of_player(str(player.id))
    return {
        "totals": totals,
        "rows": match_list.rows(list(latest), timezone.now()) if may_see else [],
        "may_see": may_see,
        "former_names": player.former_names.order_by("-id"),
        "devices": signed_in.order_by("-created_at")[:LATEST_ROWS],
        "device_count": signed_in.count(),
        "has_recovery_code": _has_recovery_code(player),
        **record_context(request, player),
        **ratings.context(request, player),
    }


def _names_of(ids: Collection[str], request: HttpRequest) -> dict[str, str]:
    found = Player.objects.filter(id__in=ids).values_list("id", "name")
    return {str(id): f"{name or 'Deleted player'} #{tag_of(str(id))}" for id, name in found}


def _has_recovery_code(player: Player) -> bool:
    return player.codes.filter(kind="recovery").exists()


def _sign_out_warning(request: HttpRequest, player: Player) -> str:
    if player.app_id:
        way_back = "Their app can get them a new token."
    elif _has_recovery_code(player):
        way_back = "They can sign in again only with their recovery code. If you void it, nobody ever can."
    else:
        way_back = "They have no recovery code, so nobody can ever sign in as this player again."
    return f"All their tokens and links stop working. They keep their seats. {way_back}"


def _sign_out(request: HttpRequest, player: Player, void_recovery_code: bool) -> None:
    devices.sign_out_everywhere(str(player.id), void_recovery_code=void_recovery_code)
    done = f"Signed the player out everywhere{' and voided their recovery code' * void_recovery_code}."
    history.record(request, player, done)
    messages.success(request, done)


def _erase(request: HttpRequest, player: Player) -> None:
    players.delete(str(player.id))
    history.record(request, player, "Erased the player.")
    messages.success(request, "The player is erased.")


@admin.register(Player, site=site)
class PlayerAdmin(ReadOnlyAdmin):
    list_context = staticmethod(_list_context)
    page_context = staticmethod(_page_context)
    names_of = staticmethod(_names_of)
    permissions_used = ("view_player", "change_player", "delete_player")
    page_actions = {
        **decisions.PLAYER_ACTIONS,
        "sign-out": Action(
            "Sign the player out everywhere", "games.change_player", _sign_out, _sign_out_warning, SignOutForm
        ),
        "erase": Action(
            "Erase the player",
            "games.delete_player",
            _erase,
            "Their name and their tokens are erased, and they leave every open match. Their matches stay, "
            "without the name. This cannot be undone.",
        ),
    }
