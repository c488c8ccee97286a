"""Webhooks and pushes from a real server to mocks on loopback: TLS, a proxy, and a service that refuses."""

import select
import socket
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from standardwebhooks import Webhook

from tests.support.apps import Club, receiver
from tests.support.client import Person, connect, ok
from tests.support.processes import free_port, metric, until
from tests.support.pushing import Browser, loopback_tls
from tests.support.servers import EmbeddedServer


@contextmanager
def tunnelling_proxy():
    """A mock proxy that keeps each CONNECT in `got`. It connects only to loopback, whatever it is asked."""
    state = SimpleNamespace(got=[])

    class Handler(BaseHTTPRequestHandler):
        def do_CONNECT(self):
            state.got.append((self.path, self.headers["Proxy-Authorization"]))
            port = int(self.path.rpartition(":")[2])
            with socket.create_connection(("127.0.0.1", port)) as target, suppress(OSError):
                self.send_response(200)
                self.end_headers()
                other_end = {self.connection: target, target: self.connection}
                while ready := select.select(list(other_end), [], [], 10)[0]:
                    if not (data := ready[0].recv(65536)):
                        return
                    other_end[ready[0]].sendall(data)

        def log_message(self, *_):
            """`got` is the log."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        state.host = f"127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield state
        finally:
            server.shutdown()


def add_notice(club):
    member = club.member("a")
    ok(member.command(member.create(), "leave"))


def test_webhooks_and_pushes_go_through_the_proxy_and_verify_certificates(tmp_path):
    context, trusted = loopback_tls(tmp_path)
    (tmp_path / "other").mkdir()
    (netrc := tmp_path / "netrc").write_text("default login operator password private\n")
    with (
        tunnelling_proxy() as proxy,
        receiver(context) as hook,
        receiver(context) as exempt,
        receiver(context) as service,
        receiver(loopback_tls(tmp_path / "other")[0]) as untrusted,
        EmbeddedServer(
            tmp_path,
            SEPTICA_PUSH_SERVICES=service.host,
            SSL_CERT_FILE=trusted,
            HTTPS_PROXY=f"http://ana:a%2Fb@{proxy.host}",
            NO_PROXY=f"example.org,{exempt.host}",
            NETRC=netrc,
        ) as server,
        connect(server.url) as http,
    ):
        clubs = [Club.on(server, http, "--webhook", each.url) for each in (hook, exempt, untrusted)]
        for club in clubs:
            add_notice(club)
        ana = Person(http)
        Browser(f"{service.url}?token=a%2Fb%2b").subscribe(ana)
        Person(http).create(invite=[{"player": ana.id}])

        for club, each in zip(clubs, (hook, exempt), strict=False):
            (request,) = until(lambda each=each: each.got)
            assert [Webhook(club.secret).verify(request.body, dict(request.headers))] == club.notices()
            assert not {"Authorization", "Proxy-Authorization"} & set(request.headers)
        assert until(lambda: service.got)[0].path == "/hook?token=a%2Fb%2b"

        errors = "from games.models import Notice; print(*Notice.objects.values_list('last_error'))"
        until(lambda: "self-signed certificate" in server.manage("shell", "-v0", "-c", errors).stdout)
        assert untrusted.got == []
        assert set(proxy.got) == {(each.host, "Basic YW5hOmEvYg==") for each in (hook, service, untrusted)}


def test_a_refused_push_is_logged_and_counted_and_a_bad_contact_does_not_stop_the_start(tmp_path):
    (context, trusted), port = loopback_tls(tmp_path), free_port()
    metrics_url = f"http://127.0.0.1:{port}/metrics"
    with (
        receiver(context) as service,
        EmbeddedServer(
            tmp_path,
            SEPTICA_PUSH_SERVICES=service.host,
            SEPTICA_PUSH_CONTACT="mailto:ana@localhost",
            SEPTICA_METRICS=port,
            SSL_CERT_FILE=trusted,
        ) as server,
        connect(server.url) as http,
    ):
        ana, bogdan = Person(http), Person(http)
        Browser(f"{service.url}/device-address").subscribe(ana)
        service.body = b'{"reason": "BadJwtToken", "path": "/hook/device-address"}' + b" " * 100_000
        for status in (400, 403, 413):
            service.status = status
            bogdan.create(invite=[{"player": ana.id}])
            until(lambda status=status: f"{service.host} refused a push with {status}" in server.log, 15)
        assert server.log.count("BadJwtToken") == 3
        assert "device-address" not in server.log
        assert "SEPTICA_PUSH_CONTACT" in server.log
        assert metric(metrics_url, "septica_pushes_total", outcome="refused") == 3
        assert metric(metrics_url, "septica_pushes_total") == len(service.got) == 3
