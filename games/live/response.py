"""A response that goes on after its view has returned."""

from collections.abc import AsyncGenerator

from django.http import HttpResponse

from games.limits import leases
from games.storage.threads import in_thread


class LiveResponse(HttpResponse):
    """The gateway sends `chunks` from the event loop, then calls `release`."""

    def __init__(self, chunks: AsyncGenerator[bytes], lease: leases.Lease | None, content_type: str) -> None:
        super().__init__(content_type=content_type)
        self.chunks = chunks
        self._lease = lease

    async def release(self) -> None:
        if self._lease:
            await in_thread(leases.give_back, self._lease)
