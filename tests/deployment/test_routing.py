"""Where deploy/nginx.conf sends a request when it has two upstreams."""

import ssl
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from uuid import uuid4

import httpx

from tests.conftest import or_skip
from tests.deployment.neighbours import Nginx


class SaysItsPort(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(204)
        self.send_header("Port", str(self.server.server_port))
        self.end_headers()


@contextmanager
def upstream():
    with ThreadingHTTPServer(("127.0.0.1", 0), SaysItsPort) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


def test_a_match_keeps_to_one_and_all_else_is_spread(tmp_path, certificate):
    tls = ssl.create_default_context(cafile=certificate[0])
    with (
        or_skip(),
        upstream() as one,
        upstream() as other,
        Nginx(tmp_path, certificate, [one, other]) as nginx,
        httpx.Client(base_url=f"https://localhost:{nginx.port}/api/v1", verify=tls, trust_env=False) as http,
    ):

        def ports(paths):
            return frozenset(int(http.get(path).headers["Port"]) for path in paths)

        matches = [f"/matches/{uuid4()}" for _ in range(40)]
        reached = {ports(match + rest for rest in ("", "/moves", "/events?after=3")) for match in matches}
        assert reached == {frozenset([one]), frozenset([other])}
        assert ports(["/lobby"] * 40) == {one, other}
