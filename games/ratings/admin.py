"""Ratings on a player's page in the admin."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest

from games.admin import history
from games.admin.inspector import Action
from games.models import Delisting, Player, Rating, RatingChange
from games.ratings import selectors, services

SHOWN = 20


def page_of(request: HttpRequest, player: Player) -> dict[str, Any]:
    """Each rating, and the history of one: that of `?size=`, before the match numbered `?before=`."""
    ratings = list(Rating.objects.filter(player=player).order_by("players"))
    busiest = max(ratings, key=lambda row: row.matches, default=None)
    size = _number(request, "size") or (busiest.players if busiest else 0)
    changes = RatingChange.objects.filter(player=player, players=size).order_by("-matches")
    if before := _number(request, "before"):
        changes = changes.filter(matches__lt=before)
    found = list(changes[: SHOWN + 1])
    return {
        "delisted": Delisting.objects.filter(player=player).exists(),
        "ratings": [
            (row, selectors.place_of(selectors.Ladder(row.players, player.kind), str(player.id)))
            for row in ratings
        ],
        "rated_size": size,
        "rated": found[:SHOWN],
        "rated_before": found[SHOWN - 1].matches if len(found) > SHOWN else None,
    }


def _number(request: HttpRequest, name: str) -> int | None:
    text = request.GET.get(name, "")
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 10 else None


def _delist(request: HttpRequest, player: Player) -> None:
    services.set_delisted(str(player.id), True)
    history.note(request, player, "Took the player off the ladders.")
    messages.success(request, "The player is off the ladders.")


def _relist(request: HttpRequest, player: Player) -> None:
    services.set_delisted(str(player.id), False)
    history.note(request, player, "Put the player back on the ladders.")
    messages.success(request, "The player may be on the ladders again.")


ACTIONS = {
    "delist": Action(
        "Take the player off the ladders",
        "games.change_player",
        _delist,
        "They vanish from every leaderboard, and those below them move up. They can still play rated "
        "matches, and nobody's rating changes.",
    ),
    "relist": Action("Put the player back on the ladders", "games.change_player", _relist),
}
