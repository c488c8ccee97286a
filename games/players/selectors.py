"""Reading about a player."""

from django.db.models import Count, Q

from games.models import Player, Seat
from games.players.shapes import PlayerStatsView, ProfileView


def profile(player: str) -> ProfileView:
    name = Player.objects.values_list("name", flat=True).get(id=player)
    return {"id": player, "name": name, "stats": stats(player)}


def stats(player: str) -> PlayerStatsView:
    counts = Seat.objects.filter(player_id=player).aggregate(
        matches=Count("won"), wins=Count("won", filter=Q(won=True))
    )
    return {"matches": counts["matches"], "wins": counts["wins"]}
