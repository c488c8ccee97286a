"""A response that goes on after its view has returned."""

from collections.abc import AsyncGenerator

from django.conf import settings
from django.http import HttpResponse
from rest_framework.request import Request

from games.http.content import JSON
from games.http.views import Resource
from games.infrastructure.threads import in_thread
from games.language import Language
from games.limits import leases
from games.live.hub import hub


class LiveResponse(HttpResponse):
    """A response whose body the gateway sends from the event loop.

    It sends `chunks` until they end or `credential` is revoked, and then calls `release`.
    """

    farewell = b""
    """The last chunk if the credential is revoked midway."""

    def __init__(
        self,
        chunks: AsyncGenerator[bytes],
        lease: leases.Lease | None,
        content_type: str,
        credential: str | None = None,
        language: Language = "en",
    ) -> None:
        super().__init__(content_type=content_type)
        self.chunks, self.credential, self.language = chunks, credential, language
        self._lease = lease

    async def release(self) -> None:
        if self._lease:
            await in_thread(leases.give_back, self._lease)


def can_wait(request: Request) -> bool:
    """Say whether the answer may wait for events, which only the ASGI gateway allows."""
    return hub.is_running and request.method == "GET"


def live(view: Resource, chunks: AsyncGenerator[bytes], content_type: str = JSON) -> LiveResponse:
    """Make a response that waits, and count it as one of the caller's streams."""
    caller = view.viewer or view.reader.viewing_app
    lease = leases.take(
        caller or view.address, settings.MAX_STREAMS if caller else settings.MAX_ANONYMOUS_STREAMS
    )
    return LiveResponse(chunks, lease, content_type, view.credential, view.language)
