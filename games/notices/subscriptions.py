"""Browsers' push subscriptions, and the key that they are bound to."""

import base64
import re
import secrets
from typing import TYPE_CHECKING

from django.conf import settings

from games.errors import PlayerGone
from games.infrastructure import sql
from games.language import Language
from games.models import Device, PushKey, PushSubscription

if TYPE_CHECKING:
    from py_vapid import Vapid

# Stricter than a URL, so that no parser can find another host in it than this one does.
_ENDPOINT = re.compile(r"https://([a-z0-9.-]+(?::[0-9]{1,5})?)/[!-~]{0,1800}")


def service_of(endpoint: str) -> str | None:
    """The host of an endpoint at a known push service. No other address is ever called."""
    found = _ENDPOINT.fullmatch(endpoint)
    host = found[1].removesuffix(":443") if found else ""
    known = any(host.endswith(each) if each[0] == "." else host == each for each in settings.PUSH_SERVICES)
    return host if known else None


def subscribe(device: str, endpoint: str, p256dh: str, auth: str, language: Language) -> None:
    with sql.atomic():
        owner = Device.objects.select_for_update(no_key=True).filter(id=device).first()
        if owner is None:
            raise PlayerGone
        # A browser that signs in as someone else keeps its endpoint.
        PushSubscription.objects.filter(endpoint=endpoint).delete()
        unsubscribe(device)
        PushSubscription.objects.create(
            device=owner,
            player_id=owner.player_id,
            endpoint=endpoint,
            p256dh=p256dh,
            auth=auth,
            language=language,
        )


def unsubscribe(device: str) -> None:
    with sql.atomic():
        PushSubscription.objects.filter(device_id=device).delete()


def vapid() -> "Vapid":
    # Imported late, with all of `cryptography`, for the sake of servers that push nothing.
    from py_vapid import Vapid

    key = PushKey.objects.first()
    if key is None:
        with sql.atomic():
            # 31 bytes are always below the curve's order.
            key, _ = PushKey.objects.get_or_create(id=1, defaults={"secret": secrets.token_urlsafe(31)})
    signer = Vapid.from_raw(key.secret.encode())
    signer.conf = {"no-strict": True}
    return signer


def public_key() -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    point = vapid().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def is_public_key(point: bytes) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return len(point) == 65
