"""Whom a request without a token is counted against."""

from ipaddress import IPv6Address, IPv6Network

from django.http import HttpRequest


def address_of(request: HttpRequest) -> str:
    """The peer's address; the server has already replaced that of a trusted proxy with its client's."""
    return unit_of(request.META.get("REMOTE_ADDR", ""))


def unit_of(address: str) -> str:
    """An IPv6 customer owns a whole /64, so that is the unit."""
    if ":" not in address:
        return address
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
