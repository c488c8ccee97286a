"""uvicorn's HTTP protocol, with the bounds that a server on the open internet needs."""

import asyncio
from typing import Any

import httptools
from django.conf import settings
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MOST_HEADER_BYTES = 64 * 1024


class BoundedProtocol(HttpToolsProtocol):
    """Drops a peer that stalls in sending a request or in reading an answer, and refuses endless headers."""

    _receiving: asyncio.TimerHandle | None = None
    _sending: asyncio.TimerHandle | None = None
    _in_headers = True
    _header_bytes = 0
    """Since the last piece of a body, so trailers count too: the parser keeps both in memory."""

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._receiving = self._abort_later()

    def connection_lost(self, exc: Exception | None) -> None:
        _cancel(self._receiving)
        _cancel(self._sending)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        self._receiving = self._receiving or self._abort_later()
        self._header_bytes += len(data)
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserError:
            self.send_400_response("Invalid HTTP request received.")
        except httptools.HttpParserUpgrade as upgrade:
            self._decline_upgrade(data[upgrade.args[0] :])
        else:
            if self._header_bytes > MOST_HEADER_BYTES:
                self.send_400_response("The request's headers are too large.")

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._in_headers = True

    def on_header(self, name: bytes, value: bytes) -> None:
        # uvicorn would pass a trailer off as a header.
        if self._in_headers:
            super().on_header(name, value)

    def on_headers_complete(self) -> None:
        self._in_headers = False
        if not self.parser.should_upgrade():
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._header_bytes = 0
        if not self.parser.should_upgrade():
            _cancel(self._receiving)
            self._receiving = None
            super().on_message_complete()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._sending = self._abort_later()

    def resume_writing(self) -> None:
        super().resume_writing()
        _cancel(self._sending)

    def _abort_later(self) -> asyncio.TimerHandle:
        return self.loop.call_later(settings.STALL_SECONDS, self.transport.abort)

    def _decline_upgrade(self, rest: bytes) -> None:
        """Parse the request again without its Upgrade header, at which the parser would drop the body.

        Java's HttpClient and `curl --http2` offer an upgrade on every plain-HTTP request.
        """
        method = self.parser.get_method()
        if method == b"CONNECT":
            self.send_400_response("This server is not a proxy.")
            return
        lines = [b"%b %b HTTP/1.1" % (method, self.url)]
        lines += [b"%b: %b" % header for header in self.headers if header[0] != b"upgrade"]
        self.parser = httptools.HttpRequestParser(self)
        self.data_received(b"\r\n".join([*lines, b"", rest]))


def _cancel(timer: asyncio.TimerHandle | None) -> None:
    if timer:
        timer.cancel()
