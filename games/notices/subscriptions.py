"""Browsers' push subscriptions, and the check that an endpoint is at an allowed push service."""

import re

from django.conf import settings

from games.errors import PlayerGone
from games.infrastructure import sql
from games.language import Language
from games.models import Device, PushSubscription

# This is stricter than the syntax of URLs, so that no URL parser can read a different host from an endpoint.
_ENDPOINT = re.compile(r"https://([a-z0-9.-]+(?::[0-9]{1,5})?)/[!-~]{0,1800}")


def host_of(endpoint: str) -> str:
    """Return the endpoint's host, with its port unless that is 443. A malformed endpoint gives ""."""
    found = _ENDPOINT.fullmatch(endpoint)
    return found[1].removesuffix(":443") if found else ""


def service_of(endpoint: str) -> str | None:
    """Return the entry of SEPTICA_PUSH_SERVICES that allows the endpoint. Without one, nothing is sent."""
    host = host_of(endpoint)
    for service in settings.PUSH_SERVICES:
        if host == service or (service.startswith(".") and host.endswith(service)):
            return service
    return None


def endpoint_pattern(service: str) -> str:
    """Return a regular expression for a service's endpoints, to use in a query."""
    subdomains = "[^/]*" if service.startswith(".") else ""
    return f"^https://{subdomains}{re.escape(service)}(:443)?/"


def subscribe(device: str, endpoint: str, p256dh: str, auth: str, language: Language) -> None:
    with sql.atomic():
        owner = Device.objects.select_for_update(no_key=True).filter(id=device).first()
        if owner is None:
            raise PlayerGone
        # A browser keeps its endpoint when it signs in as someone else, so the earlier owner loses it.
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


def is_subscribed(device: str) -> bool:
    return bool(sql.select("SELECT 1 FROM games_pushsubscription WHERE device_id = %s", [sql.key(device)]))


def is_public_key(point: bytes) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return len(point) == 65
