"""A connection that goes, between two requests, to the home of the match that the next one is about."""

from typing import Any

from septica_server.runtime.match_affinity import Home
from septica_server.runtime.protocol import BoundedProtocol


class HomingProtocol(BoundedProtocol):
    _within_request = False

    def __init__(self, home: Home, already_read: bytes = b"", **options: Any) -> None:
        super().__init__(**options)
        self._home, self._already_read = home, already_read

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        if data := self._already_read:
            self._already_read = b""
            super().data_received(data)

    def data_received(self, data: bytes) -> None:
        if self._is_at_rest() and self._home.send_on(self.transport.get_extra_info("socket").fileno(), data):
            # This closes one descriptor of two, so the peer notices nothing.
            self.transport.abort()
        else:
            super().data_received(data)

    def on_message_begin(self) -> None:
        self._within_request = True
        super().on_message_begin()

    def on_message_complete(self) -> None:
        self._within_request = False
        super().on_message_complete()

    def _is_at_rest(self) -> bool:
        """Whether this process holds no part of any request or answer."""
        answered = self.cycle is None or self.cycle.response_complete
        return answered and not (
            self._within_request or self._refused or self.transport.get_write_buffer_size()
        )
