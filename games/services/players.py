"""Guests: making, renaming, erasing and blocking them."""

import hashlib
import secrets

from django.conf import settings

from games import sql, store
from games.engine.commands import Leave
from games.errors import LimitReached, PlayerGone
from games.models import IdempotencyKey, Player, Seat
from games.services.writing import execute


def digest(token: str) -> str:
    """A token is 256 random bits, so a fast hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


def create(name: str) -> tuple[Player, str]:
    token = f"sep_{secrets.token_urlsafe(32)}"
    with sql.atomic():
        return Player.objects.create(name=name, token_digest=digest(token)), token


def rename(player: str, name: str) -> None:
    with sql.atomic():
        if not Player.objects.filter(id=player, deleted=False).update(name=name):
            raise PlayerGone


def delete(player: str) -> None:
    """The row stays, nameless, because logs refer to its id."""
    with sql.atomic():
        Player.objects.filter(id=player).update(name="", token_digest="", deleted=True)
        IdempotencyKey.objects.filter(player_id=player).delete()
        _leave_everything(player)


def block(player: str) -> None:
    with sql.atomic():
        Player.objects.filter(id=player).update(blocked=True)
        _leave_everything(player)


def unblock(player: str) -> None:
    with sql.atomic():
        Player.objects.filter(id=player).update(blocked=False)


def lock_for_seating(player: str) -> None:
    """Hold the player's row until the commit, so that they are seated once and not while being deleted.

    Locks are taken in this order: player, quick-match queue, match.
    """
    if not Player.objects.filter(id=player, deleted=False, blocked=False).update(has_played=True):
        raise PlayerGone


def lock_all(ids: list[str]) -> None:
    """In order of id, so that two callers cannot each hold what the other waits for."""
    list(Player.objects.filter(id__in=ids).order_by("id").select_for_update(no_key=True).values_list("id"))


def check_open_matches(player: str) -> None:
    """Call after seating the player, in the same transaction."""
    seats = Seat.objects.filter(player_id=player, open=True)
    if settings.RATE_LIMITS and seats.count() > settings.MAX_OPEN_MATCHES:
        raise LimitReached("open_matches", 60)


def _leave_everything(player: str) -> None:
    seats = Seat.objects.filter(player_id=player, open=True).order_by("match_id")
    for match_id in list(seats.values_list("match_id", flat=True)):
        store.lock(str(match_id))
        if store.load(str(match_id)).state.seat_of(player) is not None:
            execute(str(match_id), Leave(player))
