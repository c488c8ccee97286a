"""Guests: making, renaming, erasing and blocking them."""

import secrets

from games.errors import PlayerGone
from games.language import Language, Text
from games.matches.services import sitters
from games.models import IdempotencyKey, Player
from games.storage import sql
from games.storage.credentials import digest


def create(name: str) -> tuple[Player, str]:
    token = f"sep_{secrets.token_urlsafe(32)}"
    with sql.atomic():
        return Player.objects.create(name=name, token_digest=digest(token)), token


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
        Player.objects.filter(id=player).update(name="", token_digest="", deleted=True)
        IdempotencyKey.objects.filter(player_id=player).delete()
        sitters.leave_everything(player)


def block(player: str) -> None:
    with sql.atomic():
        Player.objects.filter(id=player).update(blocked=True)
        sitters.leave_everything(player)


def unblock(player: str) -> None:
    with sql.atomic():
        Player.objects.filter(id=player).update(blocked=False)
