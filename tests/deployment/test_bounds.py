"""Oversized bodies, stalled peers and proxies, against a server of the test's own."""

import json
import resource

import httpx
import psutil
import pytest

from tests.support.client import Person, connect, ok, refused
from tests.support.processes import free_port, metric, until
from tests.support.servers import EmbeddedServer
from tests.support.sockets import dial, head, open_stream, read_until, status_of

MB = 1024 * 1024


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    port = free_port()
    settings = {
        "SEPTICA_STALL_SECONDS": 1,
        "SEPTICA_LIMIT_STREAMS": 2,
        "SEPTICA_LIMIT_GUESTS": "20/600",
        "SEPTICA_LIMIT_REACTIONS": "10000/60",
        "SEPTICA_TRUSTED_PROXIES": "127.0.0.1",
        "SEPTICA_METRICS": port,
    }
    with EmbeddedServer(tmp_path_factory.mktemp("strict"), **settings) as server:
        server.open_streams = lambda: metric(f"http://127.0.0.1:{port}", "septica_open_streams")
        yield server


@pytest.fixture
def http(strict):
    with connect(strict.url) as client:
        yield client


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="capping another process's memory needs Linux")
def test_a_gigabyte_is_refused_and_kept_nowhere(tmp_path):
    block = b" " * MB
    with EmbeddedServer(tmp_path, SEPTICA_STALL_SECONDS=200) as server, connect(server.url) as http:
        resource.prlimit(server.pid, resource.RLIMIT_DATA, (512 * MB, 512 * MB))
        process = psutil.Process(server.pid)
        memory, written = process.memory_info().rss, process.io_counters().write_chars
        for headers in ({"Content-Length": str(1024 * MB)}, {}):
            response = http.post("/replays", content=(block for _ in range(1024)), headers=headers)
            refused(response, 413, "too_large")
        assert process.memory_info().rss - memory < 30 * MB
        assert process.io_counters().write_chars - written < MB
        Person(http)


@pytest.mark.parametrize(("path", "status"), [("/admin/login/", 403), ("/api/v1/replays", 400)])
def test_large_requests_do_not_pile_up_as_garbage(tmp_path, path, status):
    with EmbeddedServer(tmp_path, SEPTICA_RATE_LIMITS="off") as server, httpx.Client(trust_env=False) as http:
        process, sizes = psutil.Process(server.pid), []
        for _ in range(400):
            assert http.post(server.url + path, content=b" " * 500_000 + b"{}").status_code == status
            sizes.append(process.memory_info().rss)
        assert max(sizes) - sizes[0] < 60 * MB


def test_requests_of_many_objects_do_not_pile_up_as_garbage(tmp_path):
    # Each takes 3 MB once it is parsed, and outlives several collections of young objects.
    record = json.dumps({"games": [[]] * 45_000})
    with EmbeddedServer(tmp_path, SEPTICA_RATE_LIMITS="off") as server, connect(server.url) as http:
        process, sizes = psutil.Process(server.pid), []
        for _ in range(300):
            refused(http.post("/replays", content=record), 413, "too_large")
            sizes.append(process.memory_info().rss)
        assert max(sizes) - sizes[0] < 250 * MB


def test_an_endless_body_is_answered_at_once(strict):
    chunk = b"10000\r\n" + b" " * 0x10000 + b"\r\n"
    with dial(strict, head("POST", "/api/v1/replays", Transfer_Encoding="chunked") + chunk * 9) as peer:
        assert status_of(peer) == 413


@pytest.mark.parametrize("sent", [b"", b"GET / HT", head("POST", "/api/v1/players", Content_Length=9) + b"{"])
def test_a_request_that_stalls_is_dropped(strict, sent):
    with dial(strict, sent) as peer:
        assert peer.recv(1) == b""


def test_a_stream_whose_reader_stalls_is_dropped_and_one_that_reads_is_not(strict, ana):
    match = ana.create()
    with open_stream(strict, ana, match, receive_buffer=1024), ana.stream(match) as updates:
        until(lambda: strict.open_streams() == 2)
        for _ in range(600):
            seq = ok(ana.command(match, "reactions", reaction="hello"))["seq"]
            while next(updates)["match"]["seq"] < seq:
                pass
        until(lambda: strict.open_streams() == 1)
        ok(ana.command(match, "leave"))
        assert list(updates)[-1]["match"]["status"] == "abandoned"


def test_streams_and_long_polls_are_limited_and_a_closed_one_frees_its_place(strict, ana):
    match = ana.create()
    with open_stream(strict, ana, match) as first, open_stream(strict, ana, match) as second:
        for peer in (first, second):
            read_until(peer, b"data:")
        for tail in ("stream", "events?after=1&wait=1"):
            refused(ana.get(f"/matches/{match['id']}/{tail}"), 429, "rate_limited")
        first.close()
        until(lambda: ana.get(f"/matches/{match['id']}/events?after=1&wait=1").status_code == 200)


def test_behind_a_trusted_proxy_only_the_address_that_it_added_counts(http, ana):
    def guest(forwarded):
        return http.post("/players", headers={"X-Forwarded-For": forwarded}).status_code

    assert [guest(f"198.51.100.{made_up}, 192.0.2.1") for made_up in range(21)] == [201] * 20 + [429]
    assert guest("192.0.2.2") == 201
    secure = ana.request("POST", f"/matches/{ana.create()['id']}/ticket", {"X-Forwarded-Proto": "https"})
    assert ok(secure)["url"].startswith("https://")
