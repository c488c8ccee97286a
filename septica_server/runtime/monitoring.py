"""A process's private port: its metrics, and at /healthz whether its worker or sweeper makes progress."""

import socket
import threading
from collections.abc import Iterable
from typing import Any
from wsgiref.simple_server import WSGIRequestHandler, make_server

from django.core.management.base import CommandError
from prometheus_client import make_wsgi_app
from prometheus_client.exposition import ThreadingWSGIServer

from games.server import progress

_metrics = make_wsgi_app()


class _Ipv6Server(ThreadingWSGIServer):
    address_family = socket.AF_INET6


class _Quiet(WSGIRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


def serve(address: str) -> None:
    host, _, port = address.rpartition(":")
    kind = _Ipv6Server if ":" in host else ThreadingWSGIServer
    try:
        server = make_server(host.strip("[]") or "127.0.0.1", int(port), _answer, kind, _Quiet)
    except (ValueError, OSError, OverflowError) as error:
        raise CommandError(
            f"Cannot serve metrics on {address!r} (--metrics, SEPTICA_METRICS): {error}"
        ) from None
    threading.Thread(target=server.serve_forever, name="metrics", daemon=True).start()


def _answer(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
    if environ["PATH_INFO"].rstrip("/") != "/healthz":
        answer: Iterable[bytes] = _metrics(environ, start_response)
        return answer
    stuck = [f"The {part} is making no progress.\n".encode() for part in progress.stuck_here()]
    start_response("503 Service Unavailable" if stuck else "200 OK", [("Content-Type", "text/plain")])
    return stuck or [b"ok\n"]
