"""uvicorn's HTTP protocol, with the bounds that a server on the open internet needs."""

import asyncio
from functools import partial
from typing import Any

import httptools
from django.conf import settings
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from games.errors import LimitReached
from games.http import limit_wording
from games.language import language_of
from septica_server.runtime.intake import FREE_BYTES, intake

MOST_HEADER_BYTES = 64 * 1024
# A header, and a pipelined request, each take about this much memory, however few bytes were sent for them.
HEADER_COST, WAITING_REQUEST_COST = 128, 4096


class BoundedProtocol(HttpToolsProtocol):
    """An HTTP protocol that drops a peer who stalls while sending a request or reading an answer.

    It also refuses oversized headers, and more request bytes than the process may hold.
    """

    _receive_timer: asyncio.TimerHandle | None = None
    _send_timer: asyncio.TimerHandle | None = None
    _in_headers = True
    _header_bytes = 0
    """The bytes received since the last piece of a body. This counts trailers too, which the parser also
    keeps.
    """
    _held = 0
    """The bytes of requests that are not answered yet."""
    _counted = 0
    """How many of those bytes are counted against the process's limit."""
    _refused = False
    _task: "asyncio.Task[None] | None" = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._receive_timer = self._abort_later()

    def connection_lost(self, exc: Exception | None) -> None:
        _cancel(self._receive_timer)
        _cancel(self._send_timer)
        super().connection_lost(exc)
        self.pipeline.clear()
        self._release_bytes_after_task()

    def data_received(self, data: bytes) -> None:
        if self._refused:
            return
        self._unset_keepalive_if_required()
        self._receive_timer = self._receive_timer or self._abort_later()
        self._header_bytes += len(data)
        self._held += len(data)
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserError:
            self.send_400_response("Invalid HTTP request received.")
        except httptools.HttpParserUpgrade as upgrade:
            self._decline_upgrade(data[upgrade.args[0] :])
        else:
            if self._header_bytes > MOST_HEADER_BYTES:
                self.send_400_response("The request's headers are too large.")
            elif self._held > FREE_BYTES:
                self._count_held()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._in_headers = True

    def on_header(self, name: bytes, value: bytes) -> None:
        # Trailers are dropped, because uvicorn would treat them as headers.
        if self._in_headers:
            self._held += HEADER_COST
            super().on_header(name, value)

    def on_headers_complete(self) -> None:
        self._in_headers = False
        if not self.parser.should_upgrade():
            super().on_headers_complete()
            self._held += WAITING_REQUEST_COST if self.pipeline else 0

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._header_bytes = 0
        if not self.parser.should_upgrade():
            _cancel(self._receive_timer)
            self._receive_timer = None
            super().on_message_complete()

    def on_response_complete(self) -> None:
        if self.cycle.response_complete:
            if self._counted and not self._in_headers:
                self._forget_request()
            self._release_bytes()
        super().on_response_complete()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._send_timer = self._abort_later()

    def resume_writing(self) -> None:
        super().resume_writing()
        _cancel(self._send_timer)

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        if cycle.scope["http_version"] == "1.0":
            app = partial(_without_chunks, app, cycle)
        self._task = self.loop.create_task(cycle.run_asgi(app))
        self._task.add_done_callback(self.tasks.discard)
        self.tasks.add(self._task)

    def _count_held(self) -> None:
        if not self._in_headers and self.cycle.response_complete:
            # This is the rest of a body that was already refused. It is dropped as it arrives.
            self._release_bytes()
        elif intake.take(self._peer, more := self._held - FREE_BYTES - self._counted):
            self._counted += more
        else:
            self._refuse()

    def _refuse(self) -> None:
        """Answer 429, then read and drop whatever else comes. Closing at once could destroy the answer."""
        self._refused, unanswered = True, self.cycle and not self.cycle.response_complete
        if unanswered and (self.pipeline or self._in_headers or self.cycle.response_started):
            self.transport.abort()
            return
        if unanswered:
            self.cycle.disconnected = True
            self.cycle.message_event.set()
        self.transport.write(_too_many_bytes_answer(self.headers or []))
        self.transport.write_eof()
        self.flow.resume_reading()
        self._receive_timer = self._receive_timer or self._abort_later()
        self.parser = httptools.HttpRequestParser(self)
        self._forget_request()
        self._release_bytes_after_task()

    def _forget_request(self) -> None:
        """Free the last request's data, which uvicorn would keep for as long as the connection."""
        self.url, self.headers = b"", []
        if self.scope:
            self.scope.update({"headers": [], "query_string": b"", "raw_path": b"", "path": ""})
        if self.cycle:
            self.cycle.body = bytearray()

    def _release_bytes_after_task(self) -> None:
        """Release the bytes once the request's task has ended. It may still be waiting for a thread."""
        if self._counted and self._task and not self._task.done():
            self._task.add_done_callback(lambda _: self._release_bytes())
        else:
            self._release_bytes()

    def _release_bytes(self) -> None:
        if self._counted:
            intake.give_back(self._peer, self._counted)
        self._held = self._counted = 0

    @property
    def _peer(self) -> str:
        return self.client[0] if self.client else "0.0.0.0"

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


async def _without_chunks(app: Any, cycle: RequestResponseCycle, scope: Any, receive: Any, send: Any) -> None:
    """Run the app with chunked encoding off, which HTTP/1.0 lacks. The body ends with the connection."""

    async def send_plainly(message: dict[str, Any]) -> None:
        cycle.chunked_encoding, cycle.expected_content_length = False, len(message.get("body", b""))
        await send(message)

    await app(scope, receive, send_plainly)


def _too_many_bytes_answer(headers: list[tuple[bytes, bytes]]) -> bytes:
    asked = {"HTTP_ACCEPT_LANGUAGE": dict(headers).get(b"accept-language", b"").decode("latin-1")}
    response = limit_wording.problem_for(LimitReached("uploads", 1)).response(language_of(asked))
    response["Access-Control-Allow-Origin"] = "*"
    response["Content-Length"], response["Connection"] = len(response.content), "close"
    return b"HTTP/1.1 429 Too Many Requests\r\n" + response.serialize()


def _cancel(timer: asyncio.TimerHandle | None) -> None:
    if timer:
        timer.cancel()
