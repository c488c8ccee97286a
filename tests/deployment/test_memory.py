"""What clients can make a process hold, against a server of the test's own with its memory capped."""

import json
import resource
import selectors
import socket
from contextlib import ExitStack, suppress

import psutil
import pytest

from tests.support.client import Person, connect, ok, on_turn, seat_people
from tests.support.processes import until
from tests.support.servers import EmbeddedServer
from tests.support.sockets import head, read_until

pytestmark = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="a cap and 127.0.0.2 need Linux")

MB = 2**20
LARGEST = 512 * 1024
NEARLY_WHOLE = head("POST", "/api/v1/replays", Content_Length=LARGEST) + b" " * (LARGEST - 1)


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 3000), hard))
    # These tests are about the bytes held at once, so the limit on bytes a minute must not refuse them first.
    settings = {"SEPTICA_STALL_SECONDS": 250, "SEPTICA_LIMIT_PARSED_BYTES": f"{1000 * MB}/60"}
    with EmbeddedServer(tmp_path_factory.mktemp("capped"), **settings) as server:
        process = psutil.Process(server.pid)
        most = process.memory_info().data + 400 * MB
        resource.prlimit(server.pid, resource.RLIMIT_DATA, (most, most))
        server.memory = lambda: process.memory_info().rss
        yield server


@pytest.fixture
def http(capped):
    with connect(capped.url) as client:
        yield client


def send(peers, server, data, source="127.0.0.1"):
    peer = peers.enter_context(socket.create_connection(("127.0.0.1", server.port), 30, (source, 0)))
    with suppress(ConnectionError):
        peer.sendall(data)
    return peer


def large_upload(http):
    return http.post("/replays", content=b" " * (LARGEST - 2) + b"{}")


def upload_status_from(server, source):
    with ExitStack() as peers:
        return int(read_until(send(peers, server, NEARLY_WHOLE + b" ", source), b"\r\n").split()[1])


# First, while the process has no freed memory that could hide the growth.
def test_small_headers_and_pipelined_requests_count_for_what_they_cost(capped, http):
    ana, before = Person(http), capped.memory()
    stream = head("GET", f"/api/v1/matches/{ana.create()['id']}/stream", **ana.headers)
    with ExitStack() as peers:
        for _ in range(200):
            send(peers, capped, b"GET / HTTP/1.1\r\n" + b"ab:cd\r\n" * 9000)
        for _ in range(40):
            send(peers, capped, stream + head("GET", "/healthz") * 2000)
        # A new connection is accepted after all of those.
        assert upload_status_from(capped, "127.0.0.2") == 400
        assert capped.memory() - before < 60 * MB


def test_one_address_gets_its_share_and_another_is_still_served(capped, http):
    before = capped.memory()
    with ExitStack() as peers:
        answered = peers.enter_context(selectors.DefaultSelector())
        for _ in range(2200):
            answered.register(send(peers, capped, NEARLY_WHOLE), selectors.EVENT_READ)
        until(lambda: len(answered.select(0)) >= 2200 - 16, 100, "the refusal of all but 8 MB")
        answer = read_until(answered.select(0)[0][0].fileobj, b"}")
        assert answer.startswith(b"HTTP/1.1 429")
        assert json.loads(answer.partition(b"\r\n\r\n")[2])["limit"] == "uploads"
        assert capped.memory() - before < 80 * MB
        assert upload_status_from(capped, "127.0.0.2") != 429
    until(lambda: large_upload(http).status_code == 400)


def test_many_addresses_get_the_total_and_moves_are_still_taken(capped, http):
    before = capped.memory()
    mover, match = on_turn(*seat_people(http, 2, turn_seconds=None))
    with ExitStack() as peers:
        for number in range(1000):
            send(peers, capped, NEARLY_WHOLE, f"127.0.0.{2 + number % 100}")
        # Uploads that were refused together can leave room for a few more.
        more = (send(peers, capped, NEARLY_WHOLE, f"127.0.1.{number}") for number in range(1, 200))
        assert any(large_upload(http).status_code == 429 for _ in more)
        assert capped.memory() - before < 160 * MB
        mover.move(match)
    until(lambda: large_upload(http).status_code == 400)


def test_large_requests_in_turn_on_one_connection_are_all_taken(http):
    for _ in range(40):
        until(lambda: large_upload(http).status_code == 400)


def test_a_stream_does_not_keep_the_page_that_it_caught_up_with(tmp_path):
    with EmbeddedServer(tmp_path, SEPTICA_RATE_LIMITS="off") as server, connect(server.url) as http:
        ana, process = Person(http), psutil.Process(server.pid)
        match = ana.create()
        for _ in range(450):
            seq = ok(ana.command(match, "reactions", reaction="hello"))["seq"]

        def cost_of_streams(peers, after):
            before = process.memory_info().rss
            request = head("GET", f"/api/v1/matches/{match['id']}/stream?after={after}", **ana.headers)
            for _ in range(300):
                read_until(send(peers, server, request), b"\n\n")
            return (process.memory_info().rss - before) / 300

        with ExitStack() as peers:
            assert cost_of_streams(peers, 0) < cost_of_streams(peers, seq) + 25_000
