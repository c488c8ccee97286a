"""A minimal HTTP client for loopback. The generator shares its cores with the server, so it must be light."""

import asyncio

import httptools
import msgspec

PATIENCE_SECONDS = 15


class Refused(Exception):
    pass


FAILURES = (Refused, OSError)


class Connection(asyncio.Protocol):
    """One request at a time. It connects when first used, and again after the server has hung up."""

    def __init__(self, port):
        self.port = port
        self.transport = None

    async def call(self, method, path, token=None, body=None, patience=PATIENCE_SECONDS):
        async with asyncio.timeout(patience):
            await self.send(method, path, token, body)
            return await self._answer

    async def json(self, *request):
        return msgspec.json.decode(await self.call(*request))

    async def connect(self):
        if self.transport is None:
            await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", self.port)

    async def send(self, method, path, token=None, body=None):
        await self.connect()
        content = b"" if body is None else msgspec.json.encode(body)
        head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\n"
        if token:
            head += f"Authorization: Bearer {token}\r\n"
        if content:
            head += f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n"
        self._answer, self.received = asyncio.get_running_loop().create_future(), b""
        self.transport.write(head.encode() + b"\r\n" + content)

    def close(self):
        if self.transport:
            self.transport.abort()

    def connection_made(self, transport):
        self.transport, self.parser = transport, httptools.HttpResponseParser(self)

    def connection_lost(self, _):
        self.transport = None
        self.fail(ConnectionError("the server hung up"))

    def data_received(self, data):
        self.parser.feed_data(data)

    def on_body(self, chunk):
        self.received += chunk

    def on_message_complete(self):
        status = self.parser.get_status_code()
        if status >= 300:
            self.fail(Refused(f"{status} {self.received[:200].decode(errors='replace')}"))
        elif not self._answer.done():
            self._answer.set_result(self.received)

    def fail(self, error):
        if not self._answer.done():
            self._answer.set_exception(error)
