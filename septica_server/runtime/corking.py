"""An answer's head and body in one write. uvicorn makes two, and a write is the dearest step of a move."""

from typing import Any

from uvicorn.protocols.http.httptools_impl import RequestResponseCycle


class _Cork:
    """Stands in for the transport from an answer's head until the first piece of its body."""

    def __init__(self, transport: Any) -> None:
        self.transport = transport
        self._held: list[bytes] = []

    def write(self, data: bytes) -> None:
        self._held.append(data)

    def close(self) -> None:
        self.flush()
        self.transport.close()

    def flush(self) -> None:
        if self._held and not self.transport.is_closing():
            self.transport.write(b"".join(self._held))
        self._held.clear()


async def in_one_write(app: Any, cycle: RequestResponseCycle, scope: Any, receive: Any, send: Any) -> None:
    """The gateway sends a head only once it has something to follow it with."""
    cork = _Cork(cycle.transport)

    async def send_corked(message: dict[str, Any]) -> None:
        if message["type"] == "http.response.start":
            cycle.transport = cork  # type: ignore[assignment]
            await send(message)
            return
        try:
            await send(message)
        finally:
            cycle.transport = cork.transport
            cork.flush()

    await app(scope, receive, send_corked)
