"""The HTTP client that posts webhooks and pushes.

Import this module only when there is something to send, because aiohttp takes memory and start-up time.
"""

import asyncio
import re
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from urllib.parse import quote, urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
from django.utils.http import parse_http_date_safe
from yarl import URL

from games.notices.outbox import MAX_BACKOFF_SECONDS, TIMEOUT_SECONDS, OutgoingRequest, Reply

# A DNS lookup blocks a thread and cannot be cancelled. Threads are started only as they are needed.
MAX_LOOKUP_THREADS = 256
ERROR_BODY_BYTES = 300
ERROR_BODY_SECONDS = 1


class HttpClient:
    """Makes many requests at once, on an event loop in a thread of its own."""

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._loop.set_default_executor(ThreadPoolExecutor(MAX_LOOKUP_THREADS, "dns"))
        threading.Thread(target=self._loop.run_forever, name="outgoing requests", daemon=True).start()

    def start(self, request: OutgoingRequest, on_done: Callable[[Reply], None]) -> None:
        """Start the request and return. `on_done` is called on the client's thread, whatever happens."""

        async def send() -> None:
            on_done(await self._try_post(request))

        asyncio.run_coroutine_threadsafe(send(), self._loop)

    @cached_property
    def _connector(self) -> aiohttp.TCPConnector:
        # Requests to one host share a DNS lookup when they share a connector, so a name whose lookup hangs
        # takes only one thread. No connection is reused.
        return aiohttp.TCPConnector(limit=0, force_close=True)

    async def _try_post(self, request: OutgoingRequest) -> Reply:
        try:
            return await self._post(request)
        except TimeoutError:
            return Reply(None, f"No answer within {TIMEOUT_SECONDS} s.")
        except Exception as error:
            return Reply(None, _describe(error)[:200])

    async def _post(self, request: OutgoingRequest) -> Reply:
        url, headers = _exact_url(request.url), {"User-Agent": "septica-server", **request.headers}
        # Each request has its own session, so that no cookie is kept.
        async with aiohttp.ClientSession(connector=self._connector, connector_owner=False) as session:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                response = await session.post(
                    url, data=request.body, headers=headers, allow_redirects=False, proxy=_proxy_for(url)
                )
            async with response:
                body = await _start_of_body(response) if 400 <= response.status < 500 else ""
        retry_after = _seconds_to_wait(response.headers.get("Retry-After", ""))
        return Reply(response.status, f"The answer was {response.status}.", retry_after, body)


def _exact_url(address: str) -> URL:
    """Parse an address, and keep the percent-escapes in its path and query as they are written.

    aiohttp would otherwise turn `%2F` in a query into `/`, which breaks a signed URL.
    """
    parts, normalized = urlsplit(address), URL(address)
    return URL.build(
        scheme=normalized.scheme,
        authority=normalized.raw_authority,
        path=_escape(parts.path or "/"),
        query_string=_escape(parts.query),
        encoded=True,
    )


def _escape(text: str) -> str:
    """Escape only what a URL cannot hold, including a `%` that starts no escape."""
    return quote(re.sub("%(?![0-9A-Fa-f]{2})", "%25", text), safe="%/?:@!$&'()*+,;=")


def _proxy_for(url: URL) -> str | None:
    """Choose a proxy by HTTPS_PROXY, HTTP_PROXY and NO_PROXY.

    aiohttp's `trust_env` would do this too, but it would also send passwords from ~/.netrc to receivers.
    """
    proxy = getproxies().get(url.scheme)
    if not proxy or proxy_bypass(f"{url.raw_host}:{url.port}"):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _seconds_to_wait(retry_after: str) -> float:
    """Read a `Retry-After` header, which holds seconds or a date. Anything else counts as 0."""
    if retry_after.isascii() and retry_after.isdigit():
        seconds = float(retry_after)
    else:
        seconds = (parse_http_date_safe(retry_after) or 0) - time.time()
    return min(max(seconds, 0), MAX_BACKOFF_SECONDS)


async def _start_of_body(response: aiohttp.ClientResponse) -> str:
    # The status is what matters, so a body that is slow or broken is left out.
    with suppress(TimeoutError, aiohttp.ClientError):
        async with asyncio.timeout(ERROR_BODY_SECONDS):
            return (await response.content.read(ERROR_BODY_BYTES)).decode(errors="replace")
    return ""


def _describe(error: Exception) -> str:
    """Name the cause of a failure. The exception's own message is not used, because it can quote the URL."""
    if isinstance(error, aiohttp.ClientHttpProxyError):
        return f"The proxy's answer was {error.status}."
    is_certificate = isinstance(error, aiohttp.ClientConnectorCertificateError)
    cause = getattr(error.__cause__ if is_certificate else error, "strerror", None)
    return f"{type(error).__name__}: {cause}." if cause else f"{type(error).__name__}."
