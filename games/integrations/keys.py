"""Making an app, and changing its secrets."""

import base64
import secrets
from typing import TypedDict

from games.infrastructure import sql
from games.models import App, Device, SignInCode
from games.players import devices
from games.storage.credentials import digest, new_token


class Secrets(TypedDict):
    id: str
    key: str
    webhook_secret: str


def create(app: App) -> Secrets:
    """Stores a new app. Nothing can show its key again."""
    app.webhook_secret = _webhook_secret()
    key = _new_key(app)
    with sql.atomic():
        app.save()
    return {"id": str(app.id), "key": key, "webhook_secret": app.webhook_secret}


def rotate_key(app: App) -> str:
    """Whoever had the old key could get tokens with it, so those end too."""
    key = _new_key(app)
    with sql.atomic():
        app.save(update_fields=["key_digest"])
        revoke_tokens(app)
    return key


def rotate_webhook_secret(app: App) -> str:
    app.webhook_secret = _webhook_secret()
    with sql.atomic():
        app.save(update_fields=["webhook_secret"])
    return app.webhook_secret


def revoke_tokens(app: App) -> None:
    """Lasting ones and codes too, since any token that the key got could ask for those."""
    devices.revoke(Device.objects.filter(player__app=app))
    SignInCode.objects.filter(player__app=app).delete()


def _new_key(app: App) -> str:
    key = new_token("sep_app_")
    app.key_digest = digest(key)
    return key


def _webhook_secret() -> str:
    return "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()
