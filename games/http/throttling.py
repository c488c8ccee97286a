"""The limit on requests, as a DRF throttle. DRF's own race, and count in each process alone."""

from typing import Any

from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from games.limits import rates
from games.limits.address import address_of

_ALLOWED = "septica.within_request_rate"


class RequestRate(BaseThrottle):
    rate = "requests"

    def allow_request(self, request: Request, view: Any) -> bool:
        """Raises instead of answering no, so that the refusal names its limit."""
        # A request whose view is run a second time, as the move cache may do, is counted only once.
        if request.META.get(_ALLOWED):
            return True
        if request.user:
            rates.spend(self.rate, str(request.user.id))
        else:
            rates.spend("anonymous_requests", address_of(request._request))
        request.META[_ALLOWED] = True
        return True
