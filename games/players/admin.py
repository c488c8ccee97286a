"""The admin pages that find, block, rename and erase players."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import Count, Q
from django.http import HttpRequest
from django.utils import timezone

from games.admin import history, search, site
from games.admin.paging import ListForm, RowSource
from games.admin.read_only import Action, ReadOnlyAdmin
from games.errors import PlayerGone
from games.http.input.names import Name
from games.http.problems import Invalid
from games.matches.admin import match_list
from games.models import Player
from games.players import services as players
from games.ratings import admin as ratings

LATEST_MATCHES = 10


class PlayerForm(ListForm):
    blocked = forms.BooleanField(required=False)


class NameForm(forms.Form):
    name = forms.CharField(label="New name", required=False, strip=False)

    def clean_name(self) -> str:
        try:
            return Name().to_internal_value(self.cleaned_data["name"]) or players.made_up_name("ro")
        except Invalid as invalid:
            raise forms.ValidationError(invalid.detail.into("en")) from None


def _list_context(request: HttpRequest) -> dict[str, Any]:
    form = PlayerForm(request.GET, label_suffix="")
    if not form.is_valid():
        return {"form": form}
    found = Player.objects.filter(blocked=True) if form.cleaned_data["blocked"] else Player.objects.all()
    if text := form.cleaned_data["q"]:
        found = found.filter(search.player_filter(text))
    ids, older = form.page_of([RowSource(found)])
    rows = Player.objects.filter(id__in=ids).order_by("-created_at", "-id")
    return {"form": form, "rows": rows, "older": older}


def _page_context(request: HttpRequest, player: Player) -> dict[str, Any]:
    totals = player.seats.aggregate(
        finished=Count("won"), wins=Count("won", filter=Q(won=True)), now=Count("open", filter=Q(open=True))
    )
    latest = player.seats.order_by("-match_created_at").values_list("match_id", flat=True)[:LATEST_MATCHES]
    may_see = request.user.has_perm("games.view_match") or request.user.has_perm("games.change_match")
    rows = match_list.rows(list(latest), timezone.now()) if may_see else []
    return {"totals": totals, "rows": rows, "may_see": may_see, **ratings.context(request, player)}


def _block(request: HttpRequest, player: Player) -> None:
    players.ban(str(player.id))
    history.record(request, player, "Blocked the player.")
    messages.success(request, "The player is blocked.")


def _unblock(request: HttpRequest, player: Player) -> None:
    players.unban(str(player.id))
    history.record(request, player, "Unblocked the player.")
    messages.success(request, "The player is no longer blocked.")


def _rename(request: HttpRequest, player: Player, name: str) -> None:
    try:
        players.rename(str(player.id), name)
    except PlayerGone:
        messages.warning(request, "The player was erased, and cannot be given a name.")
        return
    history.record(request, player, "Renamed the player.")
    messages.success(request, "The player is renamed.")


def _erase(request: HttpRequest, player: Player) -> None:
    players.delete(str(player.id))
    history.record(request, player, "Erased the player.")
    messages.success(request, "The player is erased.")


@admin.register(Player, site=site)
class PlayerAdmin(ReadOnlyAdmin):
    list_context = staticmethod(_list_context)
    page_context = staticmethod(_page_context)
    page_actions = {
        **ratings.ACTIONS,
        "block": Action(
            "Block the player",
            "games.change_player",
            _block,
            "Their token stops working, their name is hidden, and they leave every open match. A match with "
            "nobody else in it is abandoned, and unblocking does not bring it back.",
        ),
        "unblock": Action("Unblock the player", "games.change_player", _unblock),
        "rename": Action(
            "Rename the player",
            "games.change_player",
            _rename,
            "The new name replaces the old in all their matches. Leave it empty for a guest's name. Unless "
            "they are blocked, they can change it again.",
            NameForm,
        ),
        "erase": Action(
            "Erase the player",
            "games.delete_player",
            _erase,
            "Their name and their token are erased, and they leave every open match. Their matches stay, "
            "without the name. This cannot be undone.",
        ),
    }
