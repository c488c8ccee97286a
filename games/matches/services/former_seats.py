"""Remembers who has left a waiting table. They have no Seat row, and the admin's search needs one."""

from collections.abc import Callable
from functools import partial

from games.engine.events import SeatLeft
from games.engine.match import MatchState
from games.models import FormerSeat
from games.storage.match_update import MatchUpdate


def prepare_former_seats(before: MatchState, update: MatchUpdate) -> Callable[[], object] | None:
    if before.status != "waiting":
        return None
    rows = [
        FormerSeat(match_id=before.setup.id, player_id=event.player, match_created_at=before.setup.created_at)
        for entry in update.entries
        if isinstance(event := entry.event, SeatLeft) and event.player and event.reason != "moved"
    ]
    return partial(FormerSeat.objects.bulk_create, rows, ignore_conflicts=True) if rows else None
