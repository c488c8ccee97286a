"""Django behind ASGI, on a fixed set of threads.

Django's own ASGI handler spools a whole body before it checks the size, gives every request a new thread
and a new database connection, and keeps both for as long as a stream is open. This one reads a bounded
body, runs the request in a single hop to a shared thread, and does all waiting on the event loop.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import aclosing
from io import BytesIO
from typing import Any
from urllib.parse import quote_from_bytes

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.base import BaseHandler
from django.http import HttpResponse, HttpResponseBase

from games.http.authentication import UNKNOWN_TOKEN
from games.http.problems import Problem
from games.infrastructure import db_connection
from games.infrastructure.threads import in_spare_thread, in_thread
from games.live import revoking
from games.live.hub import hub
from games.live.response import LiveResponse
from games.matches.services import uptime

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

# Before each new try at a locked row, in seconds. After the last, the answer is 503.
PAUSES = (0.02, 0.05, 0.1, 0.2, 0.5, 1, 1, 1, 2, 2, 2)

_HEALTH = ("/healthz", "/healthz/")
_ASCII = bytes(range(128))


class Gateway(BaseHandler):
    def __init__(self) -> None:
        super().__init__()
        self.load_middleware()

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await _live(receive, send)
        elif scope["type"] == "http" and (upload := await _read_body(scope, receive)):
            response, content = await self._answer(scope, upload, receive)
            if isinstance(response, LiveResponse):
                await _follow(response, receive, send)
            else:
                await send(_head(response))
                await send({"type": "http.response.body", "body": content})

    async def _answer(
        self, scope: dict[str, Any], upload: tuple[bytes, int], receive: Receive
    ) -> tuple[HttpResponseBase, bytes]:
        """A request that meets a locked row gives up its thread, waits here, and is run again."""
        if scope["path"] in _HEALTH:
            return (await in_spare_thread(self._respond, scope, *upload, False))[:2]
        response, content, held_up = await in_thread(self._respond, scope, *upload, False)
        for pause in PAUSES:
            if not held_up or await _leaves_within(pause, receive):
                break
            response, content, held_up = await in_thread(self._respond, scope, *upload, True)
        return response, content

    def _respond(
        self, scope: dict[str, Any], body: bytes, size: int, repeated: bool
    ) -> tuple[HttpResponseBase, bytes, bool]:
        db_connection.begin_work(repeated)
        request = ASGIRequest(_readable(scope), BytesIO(body))
        # The middleware answers 413 by this, which a chunked request does not send.
        request.META["CONTENT_LENGTH"] = str(size)
        response = self.get_response(request)
        content = b"".join(response)
        if _has_length(request, response):
            response.setdefault("Content-Length", str(len(content)))
        if response.streaming:
            response.close()
        return response, content, response.status_code == 503 and db_connection.may_repeat()


def _has_length(request: ASGIRequest, response: HttpResponseBase) -> bool:
    if isinstance(response, LiveResponse) or response.status_code in (204, 304):
        return False
    return request.method != "HEAD" or response.get("Content-Type") != "text/event-stream"


async def _leaves_within(seconds: float, receive: Receive) -> bool:
    try:
        await asyncio.wait_for(receive(), seconds)
    except TimeoutError:
        return False
    return True


def _readable(scope: dict[str, Any]) -> dict[str, Any]:
    """Without what Django would raise on before any middleware could answer: raw bytes in the query, and
    the parameters of Content-Type, where a client can name any codec. Nothing here takes a multipart form."""
    if not scope["query_string"].isascii():
        scope["query_string"] = quote_from_bytes(scope["query_string"], safe=_ASCII).encode()
    scope["headers"] = [
        (name, value.partition(b";")[0] if name == b"content-type" else value)
        for name, value in scope["headers"]
    ]
    return scope


async def _live(receive: Receive, send: Send) -> None:
    await receive()
    async with hub.running():
        tasks = [asyncio.create_task(each) for each in (uptime.keep_beating(), revoking.keep_checking())]
        await send({"type": "lifespan.startup.complete"})
        await receive()
        for task in tasks:
            task.cancel()
    await send({"type": "lifespan.shutdown.complete"})


async def _read_body(scope: dict[str, Any], receive: Receive) -> tuple[bytes, int] | None:
    """The body and its size; no bytes if it is too large; None if the client has gone."""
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
    # `items()` would look each one up again, by its lower case.
    pairs = vars(response.headers)["_store"].values()
    headers = [(name.encode("ascii"), value.encode("latin-1")) for name, value in pairs]
    headers += [
        (b"Set-Cookie", cookie.OutputString().encode("ascii")) for cookie in response.cookies.values()
    ]
    return {"type": "http.response.start", "status": response.status_code, "headers": headers}


async def _follow(response: LiveResponse, receive: Receive, send: Send) -> None:
    """Send the response's chunks until they end, the client goes, or its token is revoked."""
    started = asyncio.Event()
    sending = asyncio.create_task(_send_chunks(response, send, started))
    watching = asyncio.ensure_future(receive())
    try:
        with revoking.watching(response.device) as revoked:
            await asyncio.wait((sending, watching, revoked), return_when=asyncio.FIRST_COMPLETED)
        if sending.done():
            sending.result()
        elif revoked.done():
            sending.cancel()
            await _cut_short(response, send, started.is_set())
    finally:
        sending.cancel()
        watching.cancel()
        await response.release()


async def _cut_short(response: LiveResponse, send: Send, started: bool) -> None:
    refusal = Problem("unauthenticated", UNKNOWN_TOKEN).response(response.language)
    if not started:
        await send(_head(HttpResponse(status=401, headers={**response.headers, **refusal.headers})))
    await send({"type": "http.response.body", "body": response.farewell if started else refusal.content})


async def _send_chunks(response: LiveResponse, send: Send, started: asyncio.Event) -> None:
    async with aclosing(response.chunks) as chunks:
        async for chunk in chunks:
            # The head waits for the first chunk, so a long poll's client times the whole wait as one read.
            if not started.is_set():
                started.set()
                await send(_head(response))
            await send({"type": "http.response.body", "body": chunk, "more_body": True})
            # It may be a page of catching up, and the next is long in coming.
            del chunk
    await send({"type": "http.response.body"})
