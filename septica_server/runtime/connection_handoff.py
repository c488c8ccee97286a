"""An HTTP protocol that hands its connection to the process that serves the next request's match."""

from typing import Any

from septica_server.runtime.match_affinity import Handoff
from septica_server.runtime.protocol import BoundedProtocol


class HandoffProtocol(BoundedProtocol):
    _within_request = False

    def __init__(self, handoff: Handoff, already_read: bytes = b"", **options: Any) -> None:
        super().__init__(**options)
        self._handoff, self._already_read = handoff, already_read

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        if data := self._already_read:
            self._already_read = b""
            super().data_received(data)

    def data_received(self, data: bytes) -> None:
        if self._is_between_requests() and self._handoff.hand_over(
            self.transport.get_extra_info("socket").fileno(), data
        ):
            # The other process has its own descriptor of the socket, so the client does not notice this.
            self.transport.abort()
        else:
            super().data_received(data)

    def on_message_begin(self) -> None:
        self._within_request = True
        super().on_message_begin()

    def on_message_complete(self) -> None:
        self._within_request = False
        super().on_message_complete()

    def _is_between_requests(self) -> bool:
        """Return whether this process holds no part of any request or answer on this connection."""
        answered = self.cycle is None or self.cycle.response_complete
        return answered and not (
            self._within_request or self._refused or self.transport.get_write_buffer_size()
        )
