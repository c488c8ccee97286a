"""Reads a player's identity, profile and statistics."""

from django.core.cache import cache
from django.db.models import Count, Q

from games.engine.tags import tag_of
from games.models import Outcome, Player
from games.players.shapes import Identity, PlayerStatsView, ProfileView

MANY_MATCHES = 5000
KEEP_STATS_SECONDS = 10


def identity(player: Player) -> Identity:
    return {"id": str(player.id), "name": player.name, "tag": tag_of(str(player.id)), "kind": player.kind}


def profile(player: str) -> ProfileView:
    row = Player.objects.get(id=player)
    return {**identity(row), "stats": stats(player), "accepts_invitations": row.accepts_invitations}


def public_stats(player: str) -> PlayerStatsView:
    """Return a player's statistics for their public profile. Above MANY_MATCHES they are cached."""
    key = f"stats:{player}"
    counts: PlayerStatsView | None = cache.get(key)
    if counts is None:
        counts = stats(player)
        if counts["matches"] > MANY_MATCHES:
            cache.set(key, counts, KEEP_STATS_SECONDS)
    return counts


def stats(player: str) -> PlayerStatsView:
    counts = Outcome.objects.filter(player_id=player).aggregate(
        matches=Count("won"), wins=Count("won", filter=Q(won=True))
    )
    return {"matches": counts["matches"], "wins": counts["wins"]}
