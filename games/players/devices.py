"""A player's devices, and the codes that add one."""

from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.errors import Denial, PlayerGone
from games.infrastructure import sql
from games.language import Text
from games.live import revoking
from games.models import Device, Player, SignInCode
from games.storage import codes
from games.storage.credentials import digest, new_token, this_hour

LINK_CODE_LIFETIME = timedelta(minutes=10)
LINK_CODE_LENGTH = 8
PENDING_CODE_LIFETIME = timedelta(days=1)
# 31 ** 26 is just over 2 ** 128.
RECOVERY_CODE_LENGTH = 26
# The limit is high, because an app may ask for a new token each time its user sends a message.
MAX_EXPIRING_TOKENS = 1000
BATCH = 500


class WrongSignInCode(Denial):
    code = "not_found"
    text = Text("This code is wrong, used, expired or replaced.")


class NoSuchDevice(Denial):
    code = "not_found"
    text = Text("You have no such device.")


def of_player(player: str) -> QuerySet[Device]:
    return Device.objects.filter(_unexpired(), player_id=player)


def add(player: Player, name: str = "", expires_at: datetime | None = None, *, limited: bool = False) -> str:
    """Add a device and return its token.

    At the limit, the oldest device is revoked. Refusing the new one would lock out someone who lost them all.
    """
    token = new_token()
    Device.objects.create(
        player=player,
        token_digest=digest(token),
        name=name,
        expires_at=expires_at,
        limited=limited,
        last_used_at=this_hour(),
    )
    same_kind = player.devices.filter(expires_at__isnull=expires_at is None).order_by("-created_at")
    most = MAX_EXPIRING_TOKENS if expires_at else settings.MAX_DEVICES
    if surplus := list(same_kind.values_list("id", flat=True)[most:]):
        revoke(Device.objects.filter(id__in=surplus))
    return token


def remove(player: str, device: str) -> None:
    with sql.atomic():
        if not revoke(of_player(player).filter(id=device)):
            raise NoSuchDevice
        # Unused codes are deleted too, because whoever had that device may have asked for them.
        SignInCode.objects.filter(player_id=player, kind__in=("link", "pending")).delete()


def sign_out_everywhere(player: str, *, void_recovery_code: bool) -> None:
    """Revoke all of a player's tokens, and the codes with which someone could get another."""
    with sql.atomic():
        _lock_player(player)
        revoke(Device.objects.filter(player_id=player))
        codes_of_player = SignInCode.objects.filter(player_id=player)
        (codes_of_player if void_recovery_code else codes_of_player.exclude(kind="recovery")).delete()


def revoke(devices: QuerySet[Device]) -> bool:
    """Delete the devices and end their streams. Return whether there were any."""
    end_streams(devices)
    return bool(devices.delete()[0])


def end_streams(devices: QuerySet[Device]) -> None:
    ids = [str(device) for device in devices.values_list("id", flat=True)]
    transaction.on_commit(lambda: revoking.announce(ids))


def new_link_code(player: str) -> tuple[str, datetime]:
    expires_at = timezone.now() + LINK_CODE_LIFETIME
    return _replace_code(player, "link", LINK_CODE_LENGTH, expires_at), expires_at


def new_recovery_code(player: str, *, pending: bool = False) -> str:
    """Make a recovery code. A pending one replaces the old one only when it is confirmed."""
    if pending:
        code = _replace_code(player, "pending", RECOVERY_CODE_LENGTH, timezone.now() + PENDING_CODE_LIFETIME)
    else:
        code = _replace_code(player, "recovery", RECOVERY_CODE_LENGTH, None)
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def confirm_recovery_code(player: str, code: str) -> None:
    """Make the pending code the recovery code. If it already is the recovery code, nothing changes."""
    with sql.atomic():
        _lock_player(player)
        found = _matching(code, "pending", "recovery").filter(player_id=player).first()
        if found is None:
            raise WrongSignInCode
        if found.kind == "pending":
            _store_code(player, "recovery", found.digest, None)


def owner_of(code: str) -> Player:
    """Return the player whom this code would sign in, without using it."""
    found = _matching(code, "link", "recovery").select_related("player").first()
    if found is None:
        raise WrongSignInCode
    return found.player


def sign_in(code: str, device_name: str) -> tuple[Player, str]:
    matching = _matching(code, "link", "recovery")
    with sql.atomic():
        found = matching.first()
        player = found and _lock_player(found.player_id)
        # The code is checked again under the player's lock, so that two requests cannot both use a link code.
        if not (found and player and matching.exists()):
            raise WrongSignInCode
        matching.filter(kind="link").delete()
        return player, add(player, device_name)


def forget_expired() -> bool:
    """Delete a batch of expired devices, and return whether more may be left."""
    expired = Device.objects.filter(expires_at__lte=timezone.now()).values_list("id", flat=True)
    if ids := list(expired[:BATCH]):
        with sql.atomic():
            Device.objects.filter(id__in=ids).delete()
    return len(ids) == BATCH


def _replace_code(player: str, kind: str, length: int, expires_at: datetime | None) -> str:
    code = codes.new_code(length)
    with sql.atomic():
        if not _lock_player(player):
            raise PlayerGone
        _store_code(player, kind, digest(code), expires_at)
    return code


def _store_code(player: str, kind: str, code_digest: str, expires_at: datetime | None) -> None:
    replaced = ("recovery", "pending") if kind == "recovery" else (kind,)
    SignInCode.objects.filter(player_id=player, kind__in=replaced).delete()
    SignInCode.objects.create(player_id=player, kind=kind, digest=code_digest, expires_at=expires_at)


def _matching(code: str, *kinds: str) -> QuerySet[SignInCode]:
    return SignInCode.objects.filter(_unexpired(), kind__in=kinds, digest=digest(codes.read_code(code)))


def _lock_player(player: Any) -> Player | None:
    return Player.objects.select_for_update(no_key=True).filter(id=player, deleted=False).first()


def _unexpired() -> Q:
    return Q(expires_at__isnull=True) | Q(expires_at__gt=timezone.now())
