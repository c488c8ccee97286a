"""What caches, monitors and old clients expect of HTTP."""

import pytest

from tests.support.client import connect, ok
from tests.support.sockets import dial, head


@pytest.fixture
def http(server):
    with connect(server.url) as client:
        yield client


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_a_static_file_that_the_client_has_is_not_sent_again(server, http, encoding):
    url, accept = f"{server.url}/static/admin/css/base.css", {"Accept-Encoding": encoding}
    first = http.get(url, headers=accept)
    assert first.headers.get("Content-Encoding", "identity") == encoding
    again = http.get(url, headers={**accept, "If-None-Match": first.headers["ETag"]})
    assert (again.status_code, again.headers["ETag"]) == (304, first.headers["ETag"])
    assert http.get(url, headers={**accept, "If-None-Match": 'W/"other"'}).content == first.content


def test_head_on_a_stream_claims_no_length(ana):
    response = ana.request("HEAD", f"/matches/{ana.create()['id']}/stream")
    assert response.status_code == 200
    assert "Content-Length" not in response.headers


@pytest.mark.parametrize(("tail", "start"), [("stream", b"retry: "), ("events?after=1&wait=1", b'{"events"')])
def test_http_1_0_gets_no_chunks(server, ana, tail, start):
    match = ana.create()
    request = head("GET", f"/api/v1/matches/{match['id']}/{tail}", **ana.headers)
    with dial(server, request.replace(b"HTTP/1.1", b"HTTP/1.0")) as peer:
        answer = peer.recv(65536)
        ok(ana.command(match, "leave"))
        answer += peer.makefile("rb").read()
    headers, _, body = answer.partition(b"\r\n\r\n")
    assert b"transfer-encoding" not in headers.lower()
    assert body.startswith(start)
    assert b"\r\n" not in body
