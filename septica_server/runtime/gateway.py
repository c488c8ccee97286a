"""Django behind ASGI, on a fixed set of threads.

Django's own ASGI handler spools a whole body before it checks the size, gives every request a new thread
and a new database connection, and keeps both for as long as a stream is open. This one reads a bounded
body, runs the request in a single hop to a shared thread, and does all waiting on the event loop.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import aclosing, suppress
from io import BytesIO
from typing import Any, cast
from urllib.parse import quote_from_bytes

from django.conf import settings
from django.core import signals
from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.base import BaseHandler
from django.db import Error as DatabaseError
from django.http import HttpResponse, HttpResponseBase

from games.http.authentication import refusal_of
from games.http.problems import Problem
from games.http.wording import CRASH, DATABASE_DOWN
from games.infrastructure import db_connection
from games.infrastructure.threads import in_spare_thread, in_thread
from games.language import preferred
from games.live import revoking
from games.live.response import LiveResponse
from septica_server.runtime.background import BackgroundTasks

log = logging.getLogger(__name__)

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

# A request that meets a locked row waits this many seconds before each new try. After the last it gets 503.
RETRY_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.5, 1, 1, 1, 2, 2, 2)

_HEALTH = ("/healthz", "/healthz/")
_ASCII = bytes(range(128))


class Gateway(BaseHandler):
    def __init__(self) -> None:
        super().__init__()
        self.load_middleware()
        self._background = BackgroundTasks()

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._lifespan(receive, send)
        elif scope["type"] == "http":
            has_answered = False

            async def send_and_note(message: Message) -> None:
                nonlocal has_answered
                has_answered = True
                await send(message)

            try:
                await self._serve(scope, receive, send_and_note)
            except asyncio.CancelledError:
                # The server is stopping and can wait no longer. By itself it would answer a bare 500.
                if not has_answered:
                    await _send_try_again(scope, send)
                raise

    async def _serve(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if upload := await _read_body(scope, receive):
            # A server without the lifespan protocol, such as Daphne, gives no earlier chance to start the
            # background tasks.
            await self._background.start()
            response, content = await self._answer(scope, upload, receive)
            if isinstance(response, LiveResponse):
                await _send_live_response(response, receive, send)
            else:
                await send(_head(response))
                await send({"type": "http.response.body", "body": content})

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        await receive()
        await self._background.start()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await self._background.stop()
        await send({"type": "lifespan.shutdown.complete"})

    async def _answer(
        self, scope: dict[str, Any], upload: tuple[bytes, int], receive: Receive
    ) -> tuple[HttpResponseBase, bytes]:
        """Run the request on a thread, and return its response and body.

        A request that times out on a locked row frees its thread, waits here, and is run again.
        """
        if scope["path"] in _HEALTH:
            return (await in_spare_thread(self._respond, scope, *upload, False))[:2]
        response, content, held_up = await in_thread(self._respond, scope, *upload, False)
        for pause in RETRY_PAUSES:
            if not held_up or await _disconnects_within(pause, receive):
                break
            response, content, held_up = await in_thread(self._respond, scope, *upload, True)
        return response, content

    def _respond(
        self, scope: dict[str, Any], body: bytes, size: int, repeated: bool
    ) -> tuple[HttpResponseBase, bytes, bool]:
        """Run the request through Django. Return the response, its body, and whether to try it again."""
        db_connection.begin_work(repeated)
        signals.request_started.send(sender=type(self), scope=scope)
        request = ASGIRequest(_sanitized(scope), BytesIO(body))
        # The middleware decides on 413 by this header, which a chunked request does not send.
        request.META["CONTENT_LENGTH"] = str(size)
        response = self.get_response(request)
        content = b"".join(response)
        if _has_length(request, response):
            response.setdefault("Content-Length", str(len(content)))
        # This sends `request_finished`. A stream's view has finished too: the event loop does the rest.
        response.close()
        return response, content, response.status_code == 503 and db_connection.may_repeat()


def _has_length(request: ASGIRequest, response: HttpResponseBase) -> bool:
    if isinstance(response, LiveResponse) or response.status_code in (204, 304):
        return False
    return request.method != "HEAD" or response.get("Content-Type") != "text/event-stream"


async def _disconnects_within(seconds: float, receive: Receive) -> bool:
    try:
        await asyncio.wait_for(receive(), seconds)
    except TimeoutError:
        return False
    return True


def _sanitized(scope: dict[str, Any]) -> dict[str, Any]:
    """Remove what would make Django raise before any middleware could answer.

    That is raw bytes in the query, and the parameters of Content-Type, in which a client can name any codec.
    No route takes a multipart form, which would need them.
    """
    if not scope["query_string"].isascii():
        scope["query_string"] = quote_from_bytes(scope["query_string"], safe=_ASCII).encode()
    scope["headers"] = [
        (name, value.partition(b";")[0] if name == b"content-type" else value)
        for name, value in scope["headers"]
    ]
    return scope


async def _read_body(scope: dict[str, Any], receive: Receive) -> tuple[bytes, int] | None:
    """Return the body and its size, or None if the client has gone. An oversized body is left empty."""
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    for name, value in scope["headers"]:
        if name == b"content-length" and int(value) > limit:
            return b"", int(value)
    body = bytearray()
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        body += message.get("body", b"")
        if len(body) > limit:
            return b"", len(body)
        if not message.get("more_body"):
            return bytes(body), len(body)


def _head(response: HttpResponseBase) -> Message:
    headers = [(name.encode("ascii"), value.encode("latin-1")) for name, value in response.items()]
    headers += [
        (b"Set-Cookie", cookie.OutputString().encode("ascii")) for cookie in response.cookies.values()
    ]
    return {"type": "http.response.start", "status": response.status_code, "headers": headers}


async def _send_live_response(response: LiveResponse, receive: Receive, send: Send) -> None:
    """Send the response's chunks until they end, the client goes, or its token is revoked."""
    started = asyncio.Event()
    sending = asyncio.create_task(_send_chunks(response, send, started))
    watching = asyncio.ensure_future(receive())
    try:
        with revoking.watching(response.credential) as revoked:
            await asyncio.wait((sending, watching, revoked), return_when=asyncio.FIRST_COMPLETED)
        if sending.done() and sending.exception() and not started.is_set():
            log.error("A request failed", exc_info=sending.exception())
            await _send_problem(Problem("internal", CRASH), response, send)
        elif sending.done():
            sending.result()
        elif revoked.done():
            sending.cancel()
            await _end_revoked_response(response, send, started.is_set())
    finally:
        sending.cancel()
        watching.cancel()
        await response.release()


async def _end_revoked_response(response: LiveResponse, send: Send, started: bool) -> None:
    """End a response whose token was revoked: with a 401, or with its last chunk if it has started."""
    if started:
        await send({"type": "http.response.body", "body": response.farewell})
        return
    refusal = None
    with suppress(DatabaseError):
        refusal = await in_thread(refusal_of, cast(str, response.credential))
    await _send_problem(refusal or Problem("unavailable", DATABASE_DOWN, retry_after=1), response, send)


async def _send_try_again(scope: dict[str, Any], send: Send) -> None:
    language = preferred(dict(scope["headers"]).get(b"accept-language", b"").decode("latin-1")[:200])
    answer = Problem("unavailable", DATABASE_DOWN, retry_after=1).response(language)
    answer["Access-Control-Allow-Origin"] = "*"
    await send(_head(answer))
    await send({"type": "http.response.body", "body": answer.content})


async def _send_problem(problem: Problem, planned: LiveResponse, send: Send) -> None:
    """Send a problem in place of a response that has not started, keeping its middleware's headers."""
    answer = problem.response(planned.language)
    headers = {**planned.headers, **answer.headers, "Cache-Control": "no-store"}
    await send(_head(HttpResponse(status=answer.status_code, headers=headers)))
    await send({"type": "http.response.body", "body": answer.content})


async def _send_chunks(response: LiveResponse, send: Send, started: asyncio.Event) -> None:
    async with aclosing(response.chunks) as chunks:
        async for chunk in chunks:
            # The headers are sent only with the first chunk, so that a long poll's client spends the whole
            # wait in one read.
            if not started.is_set():
                started.set()
                await send(_head(response))
            await send({"type": "http.response.body", "body": chunk, "more_body": True})
            # The chunk may be a large page of past events, which must not stay in memory until the next one.
            del chunk
    await send({"type": "http.response.body"})
