"""Guests: making, erasing and banning them."""

import secrets
from datetime import datetime
from typing import Any

from django.utils import timezone

from games import registry
from games.infrastructure import sql
from games.language import Language, Text
from games.models import Player
from games.players import devices

BATCH = 100


def create(name: str, device: str = "", **columns: Any) -> tuple[Player, str]:
    """Create a guest with one device, and return the player and the device's token."""
    with sql.atomic():
        player = Player.objects.create(name=name, **columns)
        return player, devices.add(player, device)


def accept_invitations(player: str, accepts: bool) -> None:
    with sql.atomic():
        Player.objects.filter(id=player).update(accepts_invitations=accepts)


def choose_avatar(player: str, avatar: str) -> None:
    with sql.atomic():
        Player.objects.filter(id=player, deleted=False).update(avatar=avatar)


def made_up_name(language: Language) -> str:
    return Text("Guest {n}").format(n=1000 + secrets.randbelow(9000)).into(language)


def delete(player: str) -> None:
    """Erase a player. Their row stays, without its name, because logs refer to its id."""
    with sql.atomic():
        Player.objects.filter(id=player).update(name="", avatar="", external_id=None, deleted=True)
        for hook in registry.player_deleted:
            hook(player)


def ban(player: str, until: datetime | None = None) -> None:
    """Ban a player until a time, or for good. This replaces the end of an earlier ban."""
    with sql.atomic():
        Player.objects.filter(id=player).update(blocked=True, banned_until=until)
        for hook in registry.player_banned:
            hook(player)


def unban(player: str) -> None:
    with sql.atomic():
        Player.objects.filter(id=player).update(blocked=False, banned_until=None)
        for hook in registry.player_unbanned:
            hook(player)


def end_expired_bans() -> bool:
    """End a batch of the bans whose time is up, and return whether more may be left."""
    expired = Player.objects.filter(blocked=True, banned_until__lte=timezone.now())
    ids = list(expired.values_list("id", flat=True)[:BATCH])
    for player in ids:
        with sql.atomic():
            # The ban is checked again under the player's lock, because an operator may just have extended it.
            if expired.filter(id=player).select_for_update(no_key=True).first():
                unban(str(player))
    return len(ids) == BATCH
