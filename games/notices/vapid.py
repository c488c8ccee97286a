"""VAPID (RFC 8292): the key, tokens and contact by which the server identifies itself to push services.

py_vapid and cryptography are imported late, so that a server which pushes nothing does not load them.
"""

import base64
import logging
import re
import secrets
import time
from functools import lru_cache
from typing import TYPE_CHECKING

from django.conf import settings

from games.infrastructure import sql
from games.models import PushKey

if TYPE_CHECKING:
    from py_vapid import Vapid

log = logging.getLogger(__name__)

# The RFC allows 24 hours. Half of that leaves room for a clock that is wrong in either direction.
TOKEN_HOURS = 12

_CONTACT = re.compile(r"(?:mailto:[^\s<>@]+@|https://)(?P<host>[\w.-]+)(?:[:/?#]\S*)?")
_PRIVATE_DOMAINS = ("localhost", "local", "invalid")


def public_key() -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    point = _signer(_secret()).public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def authorization(host: str) -> str:
    """Return the `Authorization` header for a push service's host. A new token is signed each hour."""
    return _sign(_secret(), settings.PUSH_CONTACT, host, int(time.time()) // 3600)


def warn_of_bad_contact() -> None:
    """Log a warning if a push service would refuse SEPTICA_PUSH_CONTACT.

    The server still starts, because games and the other push services work with such a contact.
    """
    found = _CONTACT.fullmatch(settings.PUSH_CONTACT)
    labels = found["host"].lower().rstrip(".").split(".") if found else []
    if len(labels) < 2 or labels[-1] in _PRIVATE_DOMAINS:
        log.warning(
            "SEPTICA_PUSH_CONTACT is %r, which is not an address at a public domain, so expect Apple to "
            "refuse every push. Set it to one such as mailto:you@your-domain.org.",
            settings.PUSH_CONTACT,
        )


@lru_cache(maxsize=256)
def _sign(secret: str, contact: str, host: str, hour: int) -> str:
    claims = {"aud": f"https://{host}", "sub": contact, "exp": (hour + TOKEN_HOURS) * 3600}
    return str(_signer(secret).sign(claims)["Authorization"])


def _secret() -> str:
    """Return the private key, and create it on first use."""
    key = PushKey.objects.first()
    if key is None:
        with sql.atomic():
            # A number of 31 bytes is always below the order of the curve, as a private key must be.
            key, _ = PushKey.objects.get_or_create(id=1, defaults={"secret": secrets.token_urlsafe(31)})
    return key.secret


def _signer(secret: str) -> "Vapid":
    from py_vapid import Vapid

    signer = Vapid.from_raw(secret.encode())
    # The library's own check of the contact refuses an https:// address that has a path.
    signer.conf = {"no-strict": True}
    return signer
