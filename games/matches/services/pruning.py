"""Deletes old abandoned matches and guests who never played. A match with a win or a loss is kept."""

from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from games.infrastructure import sql
from games.models import Event, Match, Player, Report, SignInCode

# Transactions are kept small, so that moves get their turn in between.
BATCH = 100


def old_abandoned_matches(before: datetime) -> QuerySet[Match]:
    """Find the matches that can go. Those that a tournament or an open report links to are kept."""
    old = Match.objects.filter(status="abandoned", changed_at__lt=before, outcomes=None, pairing=None)
    return old.exclude(id__in=Report.objects.filter(closed_at=None, match__isnull=False).values("match"))


def old_idle_guests(before: datetime) -> QuerySet[Player]:
    """Find guests who never played. An app's player, or one with a recovery code, is expected back."""
    idle = Player.objects.filter(has_played=False, created_at__lt=before, app__isnull=True)
    return idle.exclude(id__in=SignInCode.objects.filter(kind="recovery").values("player"))


def remove_matches(before: datetime) -> int:
    removed = 0
    while ids := list(old_abandoned_matches(before).values_list("id", flat=True)[:BATCH]):
        with sql.atomic():
            # The matches' rows are locked before their events, as in packing, so that the two cannot
            # deadlock.
            ids = _lock_in_order(old_abandoned_matches(before).filter(id__in=ids))
            Event.objects.filter(match__in=ids).delete()
            Match.objects.filter(id__in=ids).delete()
        removed += len(ids)
    return removed


def remove_guests(before: datetime) -> int:
    removed = 0
    while ids := list(old_idle_guests(before).values_list("id", flat=True)[:BATCH]):
        with sql.atomic():
            # The condition is checked again under the lock, so a guest who sits down at this moment is kept.
            ids = _lock_in_order(old_idle_guests(before).filter(id__in=ids))
            Player.objects.filter(id__in=ids).delete()
        removed += len(ids)
    return removed


def _lock_in_order(rows: QuerySet[Any]) -> list[UUID]:
    """Lock the rows and return their ids. Locking in order of id prevents deadlocks."""
    return list(rows.order_by("id").select_for_update(of=["self"]).values_list("id", flat=True))
