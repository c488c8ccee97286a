"""Creates an app, and replaces its key or its webhook secret."""

import base64
import secrets
from datetime import timedelta
from functools import partial
from typing import TypedDict

from django.db import transaction
from django.utils import timezone

from games.infrastructure import sql
from games.integrations import links
from games.live import revoking
from games.models import App, Device, SignInCode
from games.players import devices
from games.storage.credentials import digest, new_token, of_key

OLD_SECRET_LIFETIME = timedelta(days=1)
# Each one adds a signature to a header, whose size receivers limit.
MAX_OLD_SECRETS = 10


class Secrets(TypedDict):
    id: str
    key: str
    webhook_secret: str


def create(app: App) -> Secrets:
    """Store a new app and return its secrets. Only a hash of the key is kept, so it cannot be shown again."""
    app.webhook_secret = _webhook_secret()
    key = _new_key(app)
    with sql.atomic():
        app.save()
    return {"id": str(app.id), "key": key, "webhook_secret": app.webhook_secret}


def rotate_key(app: App) -> str:
    """Give the app a new key. Its players' tokens are revoked too, because the old key could obtain them."""
    with sql.atomic():
        revoke_tokens(app)
        key = _new_key(app)
        app.save(update_fields=["key_digest"])
    return key


def rotate_webhook_secret(app: App) -> str:
    """Give the app a new webhook secret. The old one also signs for a day, so the app has time to switch."""
    with sql.atomic():
        app.refresh_from_db(from_queryset=App.objects.select_for_update(no_key=True))
        expires_at = (timezone.now() + OLD_SECRET_LIFETIME).timestamp()
        still_valid = list(valid_old_secrets(app).items())[: MAX_OLD_SECRETS - 1]
        app.old_webhook_secrets = {app.webhook_secret: expires_at, **dict(still_valid)}
        app.webhook_secret = _webhook_secret()
        app.save(update_fields=["webhook_secret", "old_webhook_secrets"])
    return app.webhook_secret


def signing_secrets(app: App) -> list[str]:
    return [app.webhook_secret, *valid_old_secrets(app)]


def valid_old_secrets(app: App) -> dict[str, float]:
    """Return the replaced secrets that still sign, newest first, each with the Unix time when it stops."""
    now = timezone.now().timestamp()
    newest_first = sorted(app.old_webhook_secrets.items(), key=lambda item: -item[1])
    return {secret: expires_at for secret, expires_at in newest_first if now < expires_at}


def revoke_tokens(app: App) -> None:
    """Revoke every token, code and link of the app's players, and have its key's streams checked.

    That includes tokens with no expiry, because a token that the key obtained could be used to get one.
    """
    devices.revoke(Device.objects.filter(player__app=app))
    SignInCode.objects.filter(player__app=app).delete()
    links.void_all(app)
    transaction.on_commit(partial(revoking.announce, [of_key(app.key_digest)]))


def _new_key(app: App) -> str:
    key = new_token("sep_app_")
    app.key_digest = digest(key)
    return key


def _webhook_secret() -> str:
    return "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()
