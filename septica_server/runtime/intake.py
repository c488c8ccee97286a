"""A bound on the bytes of requests that a process holds at once, for each address and in all."""

from collections import Counter
from functools import lru_cache
from ipaddress import ip_address, ip_network

from django.conf import settings

from games.limits.address import unit_of

# Every connection may hold this much, so that moves are still taken when the rest is used up.
FREE_BYTES = 8 * 1024


class Intake:
    """Only the event loop uses it."""

    def __init__(self) -> None:
        self._total = 0
        self._by_address: Counter[str] = Counter()

    def take(self, peer: str, size: int) -> bool:
        address = unit_of(peer)
        if self._total + size > settings.MAX_INTAKE_BYTES:
            return False
        if self._by_address[address] + size > settings.MAX_ADDRESS_INTAKE_BYTES and not _is_proxy(peer):
            return False
        self._total += size
        self._by_address[address] += size
        return True

    def give_back(self, peer: str, size: int) -> None:
        address = unit_of(peer)
        self._total -= size
        self._by_address[address] -= size
        if not self._by_address[address]:
            del self._by_address[address]


intake = Intake()


@lru_cache(256)
def _is_proxy(peer: str) -> bool:
    """A proxy speaks for many addresses, and whose bytes these are is not known until they have come."""
    return any(each == "*" or ip_address(peer) in ip_network(each) for each in settings.TRUSTED_PROXIES)
