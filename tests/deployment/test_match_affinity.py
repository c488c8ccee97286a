"""Behind one port, a connection goes to the process that is its match's home."""

import socket
import time
from contextlib import suppress

import psutil
import pytest

from septica_server.runtime import match_affinity
from tests.conftest import or_skip
from tests.support.client import connect, on_turn, seat_people
from tests.support.processes import children_of, until
from tests.support.servers import Cluster
from tests.support.sockets import dial, head, open_stream, read_until, status_of
from tests.support.stores import Redis

# No match has these ids. They differ in their home.
EVEN, ODD = (f"/api/v1/matches/0000000{digit}-0000-4000-8000-000000000000" for digit in "01")


@pytest.fixture(scope="module")
def web(tmp_path_factory, postgres):
    folder = tmp_path_factory.mktemp("homes")
    with (
        or_skip(),
        Redis(folder) as redis,
        Cluster(folder, postgres.new_database(), redis.url, webs=1, workers=0, processes=2) as running,
    ):
        yield running.webs[0]
        assert "Traceback" not in running.log


@pytest.fixture
def by_home(web):
    """The two processes, once each takes connections from the other."""

    def visit():
        with dial(web) as peer:
            served = [ask(peer, path) and holder(web, peer) for path in (EVEN, ODD, EVEN)]
        return served[0] == served[2] != served[1] and served[:2]

    return until(visit, 60)


def holder(web, peer):
    def holds(child):
        with suppress(psutil.Error):
            return any(each.raddr == peer.getsockname() for each in child.net_connections())

    return until(lambda: len(found := list(filter(holds, children_of(web)))) == 1 and found[0])


def ask(peer, path):
    peer.sendall(head("HEAD", path))
    return read_until(peer, b"\r\n\r\n")


def answers(peer):
    received = b""
    while chunk := peer.recv(65536):
        received += chunk
    return [int(answer[:3]) for answer in received.split(b"HTTP/1.1 ")[1:]]


def test_all_of_a_match_meets_in_one_process_and_the_matches_are_spread(web, by_home):
    with connect(web.url) as http:
        for _ in range(8):
            people, match = seat_people(http, 2)
            home = by_home[int(match["id"][:8], 16) % 2]
            with open_stream(web, people[0], match) as one, open_stream(web, people[1], match) as other:
                mover, seen = on_turn(people, match)
                mover.move(seen)
                for stream in (one, other):
                    read_until(stream, b'"move_made"')
                    assert holder(web, stream) == home


def test_requests_sent_without_waiting_are_answered_in_order(web, by_home):
    with dial(web) as peer:
        for path in (EVEN, "/api/v1/rules", ODD) * 30:
            peer.sendall(head("GET", path))
            time.sleep(0.0005)
        peer.sendall(head("GET", EVEN, Connection="close"))
        assert answers(peer) == [404, 200, 404] * 30 + [404]


def test_a_connection_stays_while_an_answer_is_owed(web, by_home):
    with connect(web.url) as http:
        people, match = seat_people(http, 2)
        path = f"/api/v1/matches/{match['id']}/events?after={people[0].see(match)['seq']}&wait=1"
    with dial(web, head("GET", path, **people[0].headers)) as peer:
        time.sleep(0.3)
        peer.sendall(head("GET", (ODD, EVEN)[int(match["id"][:8], 16) % 2], Connection="close"))
        assert answers(peer) == [200, 404]


def test_a_connection_stays_while_an_answer_is_on_its_way(web, by_home):
    with dial(web, receive_buffer=2048) as peer:
        ask(peer, EVEN)
        peer.sendall(head("GET", "/api/v1/openapi.json"))
        peer.recv(1, socket.MSG_PEEK)
        time.sleep(0.3)
        peer.sendall(head("GET", ODD, Connection="close"))
        time.sleep(0.3)
        assert holder(web, peer) == by_home[0]
        assert answers(peer) == [200, 404]


def test_a_body_that_looks_like_a_request_is_a_body(web, by_home):
    body = head("GET", ODD)
    # Too large, so it is answered before the body comes.
    with dial(web, head("POST", f"{EVEN}/moves", Content_Length=2**20)) as peer:
        assert status_of(peer) == 413
        peer.sendall(body)
        time.sleep(0.3)
        assert holder(web, peer) == by_home[0]


def test_a_request_in_pieces_arrives_whole(web, by_home):
    request = head("GET", ODD, Connection="close")
    for cut in (10, 40, len(request) - 1):
        with dial(web) as peer:
            ask(peer, EVEN)
            peer.sendall(request[:cut])
            time.sleep(0.05)
            peer.sendall(request[cut:])
            assert answers(peer) == [404]


def test_a_stopped_home_is_passed_over(web, by_home):
    by_home[1].suspend()
    try:
        time.sleep(1.2 * match_affinity.SILENT_SECONDS)
        with dial(web, head("GET", ODD)) as peer:
            assert status_of(peer) == 404
    finally:
        by_home[1].resume()


def test_what_was_sent_to_a_home_that_died_is_answered_by_its_heir(web, by_home):
    with dial(web) as peer:
        ask(peer, EVEN)
        by_home[1].kill()
        peer.settimeout(60)
        peer.sendall(head("GET", ODD, Connection="close"))
        assert answers(peer) == [404]


def test_a_full_receiver_takes_no_more_and_loses_none():
    with match_affinity.handoffs_for(2) as (here, there), socket.socket() as connection:
        there.beat()
        asked = head("GET", ODD)
        sent = next(count for count in range(10**5) if not here.hand_over(connection.fileno(), asked))
        arrived = [(each.close(), request)[1] for each, request in there.arrivals()]
        assert arrived == [asked] * sent != []
