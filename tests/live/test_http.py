"""What only a real socket shows."""

import json
import re

import pytest

from tests.support.client import ok
from tests.support.sockets import dial, head, read_until, status_of


@pytest.mark.parametrize(
    ("request_head", "status"),
    [
        (head("GET", "/api/v1/lobby", Authorization="Bearer \xff"), 401),
        (head("GET", "/api/v1/lobby?status=%ff%00"), 400),
        (head("GET", "/api/v1/lobby?" + "a&" * 2000), 400),
        (head("GET", "/api/v1/%ff"), 404),
        (head("GET", "/api/v1/lobby", Accept_Language=";;q=,\xff", X_Request_ID="a b"), 200),
        (head("GET", "/api/v1/lobby", Content_Type="a/b; charset=hex"), 200),
        (head("GET", "/api/v1/lobby?limit=1", Content_Type="a/b; charset=hex"), 200),
        (head("GET", "/api/v1/lobby?limit=1", Content_Type="a/b; charset=utf-16"), 200),
        (head("GET", "/api/v1/lobby", Content_Type="a/b; x*=nonsense'en'%41"), 200),
        (head("HEAD", "/healthz"), 200),
        (head("POST", "/api/v1/players", Content_Length=10**9, Expect="100-continue"), 413),
        (head("POST", "/admin/login/", Content_Length=10**9), 413),
        (head("POST", "/api/v1/players", Transfer_Encoding="chunked") + b"0\r\n" + b"X: y\r\n" * 12_000, 400),
        (b"GET /healthz HTTP/1.1\r\nX: " + b"a" * 70_000, 400),
    ],
    ids=lambda value: repr(value)[-50:],
)
def test_odd_requests_get_a_plain_answer(server, request_head, status):
    with dial(server, request_head) as peer:
        assert status_of(peer) == status


def test_a_host_that_is_no_host_is_named(server, ana):
    request = head("POST", f"/api/v1/matches/{ana.create()['id']}/ticket", **ana.headers)
    with dial(server, request.replace(b"localhost", b"a b")) as peer:
        assert b'"field":"Host"' in read_until(peer, b"}]}")


def test_a_chunked_body_is_read(http):
    body = iter([b'{"name":', b'"Ana"}'])
    assert ok(http.post("/players", content=body), 201)["name"] == "Ana"


def test_an_offer_to_upgrade_is_declined_and_the_body_kept(server):
    body = b'{"name": "Java"}'
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2_Settings": "AAA"}
    with dial(server) as peer:
        for _ in range(2):
            peer.sendall(head("POST", "/api/v1/players", Content_Length=len(body), **offer) + body)
            assert json.loads(read_until(peer, b"}").partition(b"\r\n\r\n")[2])["name"] == "Java"


def test_the_api_docs_need_no_other_host(server, http):
    page = http.get(f"{server.url}/api/docs")
    assets = re.findall(r'(?:src|href)="([^"]+)"', page.text)
    assert len(assets) == 4
    for asset in assets:
        assert asset.startswith("/static/")
        assert http.get(server.url + asset).status_code == 200
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
