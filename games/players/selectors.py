"""Reads a player's identity, profile and statistics."""

from collections.abc import Collection

from django.core.cache import cache
from django.db.models import Count, Exists, OuterRef, Q

from games.engine.shapes.match import PlayerView
from games.engine.tags import tag_of
from games.engine.view import timestamp
from games.models import Outcome, Player, SignInCode
from games.players.shapes import Identity, PlayerStatsView, ProfileView, VersusView

MANY_MATCHES = 5000
KEEP_STATS_SECONDS = 10


def identity(player: Player) -> Identity:
    id = str(player.id)
    return {
        "id": id,
        "name": player.name,
        "tag": tag_of(id),
        "kind": player.kind,
        "avatar": player.shown_avatar,
    }


def profile(player: str) -> ProfileView:
    row = Player.objects.get(id=player)
    recovery = SignInCode.objects.filter(player_id=player, kind="recovery").first()
    return {
        **identity(row),
        "stats": stats(player),
        "accepts_invitations": row.accepts_invitations,
        "recovery_code_created_at": timestamp(recovery.created_at) if recovery else None,
    }


def as_others_see(player: Player) -> PlayerView:
    id, name = str(player.id), None if player.blocked or player.deleted else player.name
    return {"id": id, "name": name, "tag": tag_of(id), "kind": player.kind, "avatar": player.shown_avatar}


def versus(viewer: str, others: Collection[str]) -> dict[str, VersusView]:
    """Return the viewer's record against each of the others."""
    opposed = Outcome.objects.filter(
        ~Q(side=OuterRef("side")), ~Q(won=OuterRef("won")), match=OuterRef("match"), player_id=viewer
    )
    counts = (
        Outcome.objects.filter(Exists(opposed), player__id__in=others)
        .values("player_id")
        .annotate(wins=Count("won", filter=Q(won=False)), losses=Count("won", filter=Q(won=True)))
    )
    found = {str(row["player_id"]): VersusView(wins=row["wins"], losses=row["losses"]) for row in counts}
    return {other: found.get(other, VersusView(wins=0, losses=0)) for other in others}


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
