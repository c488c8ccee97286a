"""Counts the pushes that their services refuse, for the admin."""

from datetime import timedelta

from django.db.models import F, QuerySet
from django.utils import timezone

from games.infrastructure import sql
from games.models import PushRefusal

KEPT_DAYS = 7


def record(service: str, status: int, reason: str) -> None:
    now = timezone.now()
    key = {"day": now.date(), "service": service, "status": status}
    with sql.atomic():
        PushRefusal.objects.filter(day__lt=now.date() - timedelta(days=KEPT_DAYS)).delete()
        PushRefusal.objects.bulk_create([PushRefusal(**key, last_at=now)], ignore_conflicts=True)
        # PostgreSQL cannot store a NUL.
        said = reason.replace("\0", "")
        PushRefusal.objects.filter(**key).update(count=F("count") + 1, last_at=now, reason=said)


def of_last_days(days: int) -> QuerySet[PushRefusal]:
    """Return the refusals of this many days, counting today, the latest first."""
    return PushRefusal.objects.filter(day__gt=timezone.now().date() - timedelta(days=days)).order_by(
        "-last_at"
    )
