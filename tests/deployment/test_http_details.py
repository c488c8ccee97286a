"""What caches, monitors and old clients expect of HTTP."""

import sqlite3
import sys
from contextlib import closing

import pytest

from tests.support.client import connect, ok, refused
from tests.support.processes import ROOT
from tests.support.servers import EmbeddedServer
from tests.support.sockets import dial, head, read_until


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


WITH_A_FAILING_RENDERER = """
import sys
sys.path.insert(0, sys.argv.pop(1))
from games.cards import pictures
from septica_server.cli import main
pictures.row_as_png = lambda *_: 1 / 0
main()
"""


def test_an_answer_that_fails_after_its_view_has_returned_is_a_problem_that_no_cache_keeps(tmp_path):
    command = [sys.executable, "-c", WITH_A_FAILING_RENDERER, ROOT]
    with EmbeddedServer(tmp_path, command) as server, connect(server.url) as http:
        response = http.get("/cards.png?cards=KH")
        refused(response, 500, "internal")
        assert response.headers["Cache-Control"] == "no-store"
        assert response.headers["X-Request-ID"]


def test_a_request_that_the_shutdown_cuts_short_is_told_to_try_again(tmp_path):
    with (
        EmbeddedServer(tmp_path) as server,
        closing(sqlite3.connect(server.data_dir / "septica.sqlite3", isolation_level=None)) as other,
    ):
        other.execute("BEGIN IMMEDIATE")
        with dial(server, head("POST", "/api/v1/players", Content_Length=0)) as peer:
            # The server reads its connections in order, so it has the request above once it answers this.
            with dial(server, head("GET", "/api/v1/rules")) as later:
                later.recv(1)
            server.child.terminate()
            answer = read_until(peer, b"\r\n\r\n").lower()
    assert answer.startswith(b"http/1.1 503")
    assert b"retry-after: 1" in answer
