"""Guests: making, renaming, erasing and blocking them."""

import secrets
from typing import Any

from games import registry
from games.errors import PlayerGone
from games.infrastructure import sql
from games.language import Language, Text
from games.models import Player
from games.players import devices


def create(name: str, device: str = "", **columns: Any) -> tuple[Player, str]:
    """Create a guest with one device, and return the player and the device's token."""
    with sql.atomic():
        player = Player.objects.create(name=name, **columns)
        return player, devices.add(player, device)


def rename(player: str, name: str) -> None:
    with sql.atomic():
        if not Player.objects.filter(id=player, deleted=False).update(name=name):
            raise PlayerGone


def accept_invitations(player: str, accepts: bool) -> None:
    with sql.atomic():
        Player.objects.filter(id=player).update(accepts_invitations=accepts)


def made_up_name(language: Language) -> str:
    return Text("Guest {n}").format(n=1000 + secrets.randbelow(9000)).into(language)


def delete(player: str) -> None:
    """Erase a player. Their row stays, without its name, because logs refer to its id."""
    with sql.atomic():
        Player.objects.filter(id=player).update(name="", external_id=None, deleted=True)
        for hook in registry.player_deleted:
            hook(player)


def block(player: str) -> None:
    with sql.atomic():
        Player.objects.filter(id=player).update(blocked=True)
        for hook in registry.player_blocked:
            hook(player)


def unblock(player: str) -> None:
    with sql.atomic():
        Player.objects.filter(id=player).update(blocked=False)
        for hook in registry.player_unblocked:
            hook(player)
