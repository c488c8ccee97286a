"""Removing what nobody will come back for. A match that counts for anyone is never removed."""

from datetime import datetime

from django.db.models import QuerySet

from games.infrastructure import sql
from games.models import Event, Match, Player, SignInCode

# Small transactions, so that moves get their turn in between.
BATCH = 100


def old_abandoned_matches(before: datetime) -> QuerySet[Match]:
    return Match.objects.filter(status="abandoned", changed_at__lt=before, outcomes__isnull=True)


def old_idle_guests(before: datetime) -> QuerySet[Player]:
    """An app's player, and one who has saved a recovery code, are expected back."""
    idle = Player.objects.filter(has_played=False, created_at__lt=before, app__isnull=True)
    return idle.exclude(id__in=SignInCode.objects.filter(kind="recovery").values("player"))


def remove_matches(before: datetime) -> int:
    removed = 0
    while ids := list(old_abandoned_matches(before).values_list("id", flat=True)[:BATCH]):
        with sql.atomic():
            Event.objects.filter(match__in=ids).delete()
            Match.objects.filter(id__in=ids).delete()
        removed += len(ids)
    return removed


def remove_guests(before: datetime) -> int:
    removed = 0
    while True:
        with sql.atomic():
            # Locked, so that a guest who sits down at this moment is kept.
            ids = list(old_idle_guests(before).select_for_update().values_list("id", flat=True)[:BATCH])
            Player.objects.filter(id__in=ids).delete()
        if not ids:
            return removed
        removed += len(ids)
