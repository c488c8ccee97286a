"""The address against which a request without a token is counted."""

from ipaddress import IPv6Address, IPv6Network

from django.http import HttpRequest


def address_of(request: HttpRequest) -> str:
    """Return the client's address. The server has already replaced a trusted proxy's with its client's."""
    return unit_of(request.META.get("REMOTE_ADDR", ""))


def unit_of(address: str) -> str:
    """Return what counts as one address. For IPv6 that is the /64, because one customer owns all of it."""
    if ":" not in address:
        return address
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
