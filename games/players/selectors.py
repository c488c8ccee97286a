"""Reading about a player."""

from django.db.models import Count, Q

from games.engine.tags import tag_of
from games.models import Outcome, Player
from games.players.shapes import Identity, PlayerStatsView, ProfileView


def identity(player: Player) -> Identity:
    return {"id": str(player.id), "name": player.name, "tag": tag_of(str(player.id)), "kind": player.kind}


def profile(player: str) -> ProfileView:
    row = Player.objects.get(id=player)
    return {**identity(row), "stats": stats(player), "accepts_invitations": row.accepts_invitations}


def stats(player: str) -> PlayerStatsView:
    counts = Outcome.objects.filter(player_id=player).aggregate(
        matches=Count("won"), wins=Count("won", filter=Q(won=True))
    )
    return {"matches": counts["matches"], "wins": counts["wins"]}
