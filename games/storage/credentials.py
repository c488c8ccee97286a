"""Creates and hashes secrets, and finds the caller who holds a token. Only a token's hash is stored."""

import hashlib
import secrets
from collections.abc import Set
from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone

from games.infrastructure import db_connection, sql
from games.models import App

# This SQL is true if the device `d` has not expired. Its parameter is the current time.
IS_LIVE = "(d.expires_at IS NULL OR d.expires_at > %s)"

_KEY = "key-"


@dataclass(frozen=True, slots=True)
class Caller:
    """A player on one device. It is DRF's `request.user`."""

    id: str
    device: str
    app: str | None = None
    blocked: bool = False
    is_authenticated = True


def new_token(prefix: str = "sep_") -> str:
    return prefix + secrets.token_urlsafe(32)


def digest(secret: str) -> str:
    """Hash a secret. A fast hash is enough, because a secret is long and random, or lives for minutes."""
    return hashlib.sha256(secret.encode()).hexdigest()


def with_token(token_digest: str) -> Caller | None:
    return _find("token_digest", token_digest)


def on_device(device: str) -> Caller | None:
    return _find("id", sql.key(device))


def of_key(key_digest: str) -> str:
    """Name an app's key as a credential. A token's name is its device's id."""
    return _KEY + key_digest


def is_key(credential: str) -> bool:
    return credential.startswith(_KEY)


def still_valid(credentials: Set[str]) -> set[str]:
    keys = set(filter(is_key, credentials))
    return _valid_keys(keys) | _valid_devices(credentials - keys)


def _valid_keys(keys: Set[str]) -> set[str]:
    apps = App.objects.filter(key_digest__in=[key.removeprefix(_KEY) for key in keys], disabled=False)
    return {of_key(key_digest) for key_digest in apps.values_list("key_digest", flat=True)}


def _valid_devices(devices: Set[str]) -> set[str]:
    if not devices:
        return set()
    among, ids = sql.among("d.id", devices)
    rows = sql.select(
        "SELECT d.id FROM games_device d JOIN games_player p ON p.id = d.player_id"
        f" WHERE {among} AND {IS_LIVE} AND NOT p.blocked",
        [ids, timezone.now()],
    )
    return {sql.identifier(device) for (device,) in rows}


def this_hour() -> datetime:
    return timezone.now().replace(minute=0, second=0, microsecond=0)


def _find(column: str, value: str) -> Caller | None:
    """Find the caller, and note that their device is in use. That takes a write only once an hour."""
    hour = this_hour()
    rows = sql.select(
        "SELECT p.id, d.id, p.app_id, p.blocked, d.last_used_at >= %s"
        f" FROM games_device d JOIN games_player p ON p.id = d.player_id WHERE d.{column} = %s AND {IS_LIVE}",
        [hour, value, timezone.now()],
    )
    if not rows:
        return None
    player, device, app, blocked, is_noted = rows[0]
    if not is_noted:
        with db_connection.incidental_write(), sql.atomic():
            sql.change("UPDATE games_device SET last_used_at = %s WHERE id = %s", [hour, device])
    return Caller(sql.identifier(player), sql.identifier(device), app and sql.identifier(app), bool(blocked))
