"""The limits on requests. DRF's throttles are not atomic and count per process, so we use our own."""

from typing import Any

from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from games.limits import rates
from games.limits.address import address_of
from games.models import App

FREE_BODY_BYTES = 8 * 1024

_ALLOWED = "septica.within_request_rate"


class RequestRate(BaseThrottle):
    def allow_request(self, request: Request, view: Any) -> bool:
        """Count the request. Over the limit, raise LimitReached, which unlike False can name the limit."""
        # A request whose view is run a second time, as the move cache may do, is counted only once.
        if request.META.get(_ALLOWED):
            return True
        if request.user:
            rates.spend("app_requests" if isinstance(request.user, App) else "requests", str(request.user.id))
        else:
            rates.spend("anonymous_requests", address_of(request._request))
        # A large body takes long to read, even one that is then refused.
        if (size := int(request.META.get("CONTENT_LENGTH") or 0)) > FREE_BODY_BYTES:
            rates.spend("parsed_bytes", address_of(request._request), size, may_overdraw=True)
        request.META[_ALLOWED] = True
        return True
