"""Ratings on a player's page in the admin."""

from typing import Any

from django.http import HttpRequest

from games.models import Delisting, Player, Rating, RatingChange
from games.ratings import selectors

PAGE_SIZE = 20


def context(request: HttpRequest, player: Player) -> dict[str, Any]:
    """Return the template context for a player's ratings and one page of one rating's history.

    `?size=` chooses the table size, and `?before=` the match number before which the page starts.
    """
    ratings = list(Rating.objects.filter(player=player).order_by("players"))
    most_played = max(ratings, key=lambda row: row.matches, default=None)
    size = _query_number(request, "size") or (most_played.players if most_played else 0)
    changes = RatingChange.objects.filter(player=player, players=size).order_by("-matches")
    if before := _query_number(request, "before"):
        changes = changes.filter(matches__lt=before)
    found = list(changes[: PAGE_SIZE + 1])
    return {
        "delisted": Delisting.objects.filter(player=player).exists(),
        "ratings": [
            (row, selectors.place_of(selectors.Ladder(row.players, player.kind), str(player.id)))
            for row in ratings
        ],
        "rated_size": size,
        "rated": found[:PAGE_SIZE],
        "rated_before": found[PAGE_SIZE - 1].matches if len(found) > PAGE_SIZE else None,
    }


def _query_number(request: HttpRequest, name: str) -> int | None:
    text = request.GET.get(name, "")
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 10 else None
