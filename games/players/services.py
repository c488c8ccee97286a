"""Guests: making, renaming, erasing and blocking them."""

import secrets
from typing import Any

from games.errors import PlayerGone
from games.infrastructure import sql
from games.language import Language, Text
from games.matches.services import player_locks
from games.models import Device, IdempotencyKey, Player, Push, SignInCode
from games.players import devices
from games.ratings import services as ratings


def create(name: str, device: str = "", **columns: Any) -> tuple[Player, str]:
    """The player and their token."""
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
    return Text("Guest {n}", "Oaspete {n}").format(n=1000 + secrets.randbelow(9000)).into(language)


def delete(player: str) -> None:
    """The row stays, nameless, because logs refer to its id."""
    with sql.atomic():
        Player.objects.filter(id=player).update(name="", external_id=None, deleted=True)
        devices.revoke(Device.objects.filter(player_id=player))
        SignInCode.objects.filter(player_id=player).delete()
        Push.objects.filter(player_id=player).delete()
        IdempotencyKey.objects.filter(player_id=player).delete()
        player_locks.leave_everything(player)
        ratings.relist(player)


def block(player: str) -> None:
    with sql.atomic():
        Player.objects.filter(id=player).update(blocked=True)
        devices.end_streams(devices.of(player))
        player_locks.leave_everything(player)
        ratings.relist(player)


def unblock(player: str) -> None:
    with sql.atomic():
        Player.objects.filter(id=player).update(blocked=False)
        ratings.relist(player)
