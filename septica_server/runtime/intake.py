"""A limit on the bytes of requests that a process holds at once, for each address and in total."""

from collections import Counter
from functools import lru_cache
from ipaddress import ip_address, ip_network

from django.conf import settings

from games.limits.address import unit_of

# Every connection may hold this many bytes uncounted, so that moves are still accepted when the limit is
# reached.
FREE_BYTES = 8 * 1024


class Intake:
    """Counts the bytes that are held. It needs no lock, because only the event loop uses it."""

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
    """Return whether the peer is a trusted proxy, which is exempt from the limit for one address.

    A proxy carries many clients' requests, and we learn whose a request is only once it has arrived.
    """
    return any(each == "*" or ip_address(peer) in ip_network(each) for each in settings.TRUSTED_PROXIES)
