"""Deletes old tournaments that were cancelled before their first round. All others are kept."""

from datetime import datetime

from django.db.models import QuerySet

from games.infrastructure import sql
from games.models import Tournament


def old_unplayed(before: datetime) -> QuerySet[Tournament]:
    return Tournament.objects.filter(status="cancelled", round=0, ended_at__lt=before)


def remove_unplayed(before: datetime) -> int:
    ids = list(old_unplayed(before).values_list("id", flat=True))
    for tournament_id in ids:
        with sql.atomic():
            Tournament.objects.filter(id=tournament_id).delete()
    return len(ids)
