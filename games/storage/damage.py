"""Telling the operator of a match whose log cannot be read."""

import logging
from contextlib import suppress

from django.db import Error as DatabaseError

from games.errors import MatchDamaged
from games.infrastructure import sql
from games.models import Damage, Match

log = logging.getLogger(__name__)


def found(match_id: str, problem: str) -> MatchDamaged:
    """Flag the match as damaged, and return the error to raise.

    If that error rolls a transaction back, the flag is lost too. So whoever catches it outside the
    transaction calls this again.
    """
    with suppress(DatabaseError):
        # A match that `prune` removed while it was being read has lost its events, but is not damaged.
        if Match.objects.filter(id=match_id, damage=None).exists():
            log.error("A match's log is damaged: %s", problem, extra={"fields": {"match": match_id}})
            with sql.atomic():
                Damage.objects.bulk_create(
                    [Damage(match_id=match_id, problem=problem)], ignore_conflicts=True
                )
    return MatchDamaged(match_id, problem)


def clear(match_id: str) -> None:
    flag = Damage.objects.filter(match_id=match_id)
    if flag.exists():
        with sql.atomic():
            flag.delete()
