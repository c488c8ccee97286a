"""The ASGI server."""

import asyncio
import resource
import socket
import threading
from contextlib import suppress
from functools import partial

import uvicorn
from django.conf import settings
from django.core.management.base import CommandError
from django.urls import get_resolver

from games.live.hub import hub
from septica_server.runtime import cores, garbage_collection
from septica_server.runtime.connection_handoff import HandoffProtocol
from septica_server.runtime.match_affinity import Handoff
from septica_server.runtime.protocol import BoundedProtocol

GRACE_SECONDS = 2


class Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, stop: threading.Event) -> None:
        super().__init__(config)
        self._stop = stop

    async def on_tick(self, counter: int) -> bool:
        garbage_collection.collect_if_objects_have_doubled()
        return self._stop.is_set() or await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn waits for open responses, and a stream would never end by itself.
        hub.close()
        await super().shutdown(sockets)


class ServerWithHandoff(Server):
    """One of several web processes. It also serves the connections that the others hand to it."""

    def __init__(self, config: uvicorn.Config, stop: threading.Event, handoff: Handoff) -> None:
        super().__init__(config, stop)
        self._handoff = handoff
        config.http_protocol_class = partial(HandoffProtocol, handoff)  # type: ignore[assignment]

    async def main_loop(self) -> None:
        loop = asyncio.get_running_loop()
        loop.add_reader(self._handoff.receiver, self._accept_handed_over)
        try:
            await super().main_loop()
        finally:
            self._handoff.stop_accepting()
            loop.remove_reader(self._handoff.receiver)

    async def on_tick(self, counter: int) -> bool:
        self._handoff.beat()
        return await super().on_tick(counter)

    def _accept_handed_over(self) -> None:
        for connection, request in self._handoff.arrivals():
            task = asyncio.create_task(self._serve_arrival(connection, request))
            self.server_state.tasks.add(task)
            task.add_done_callback(self.server_state.tasks.discard)

    async def _serve_arrival(self, connection: socket.socket, request: bytes) -> None:
        shared = {"config": self.config, "server_state": self.server_state, "app_state": self.lifespan.state}
        try:
            protocol = partial(HandoffProtocol, self._handoff, request, **shared)
            await asyncio.get_running_loop().connect_accepted_socket(protocol, connection)
        except OSError:  # The peer has gone.
            connection.close()


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=4096
        )
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot listen on {host}, port {port}: {error}") from None
    if hasattr(socket, "TCP_NOTSENT_LOWAT"):
        # Every connection inherits this. Without it the kernel would buffer megabytes for a client that has
        # stopped reading, and we would not notice.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, 32 * 1024)
    return listener


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def configure() -> uvicorn.Config:
    """Build uvicorn's configuration, and load everything that the first request would otherwise wait for."""
    _allow_many_sockets()
    config = uvicorn.Config(
        "septica_server.asgi:application",
        http=BoundedProtocol,
        ws="none",
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        backlog=4096,
        proxy_headers=bool(settings.TRUSTED_PROXIES),
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        # Longer than a proxy's or a browser's usual minute, so that the peer is the one who hangs up.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=GRACE_SECONDS,
    )
    config.load()
    get_resolver().resolve("/healthz")
    return config


def run(
    config: uvicorn.Config, listener: socket.socket, stop: threading.Event, handoff: Handoff | None = None
) -> None:
    garbage_collection.tune()
    if settings.ONE_CORE:
        cores.pin_to_one_core(*((handoff.number, len(handoff.senders)) if handoff else ()))
    server = ServerWithHandoff(config, stop, handoff) if handoff else Server(config, stop)
    server.run([listener])


def _allow_many_sockets() -> None:
    """Raise the limit on open files as far as the system allows.

    macOS starts at 256 and reports an infinite hard limit, but refuses values above a hidden one.
    """
    now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2**20 if most == resource.RLIM_INFINITY else most
    while wanted > now >= 0:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
            return
        wanted = wanted * 3 // 4
