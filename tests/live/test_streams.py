from concurrent.futures import ThreadPoolExecutor
from random import Random

from tests.support.apps import Club
from tests.support.client import Person, at_once, ok, on_turn, refused, seat_people, stream
from tests.support.following import Follower
from tests.support.sockets import open_stream, read_until


def test_a_client_that_keeps_dropping_its_stream_misses_nothing(server, ana):
    match = ana.create(players=4, bots=[{}] * 3)
    follower = Follower(ana, match, [server.url], Random(1), drop=0.3).run()
    follower.check()
    for update in follower.updates:
        assert update["match"] == ana.see(match, at=update["match"]["seq"])
        assert not update["events"] or update["events"][-1]["seq"] == update["match"]["seq"]


def test_two_streams_on_one_token_and_a_spectators_all_end_with_the_match(http, ana):
    match = ana.create(bots=[{}], visibility="public")
    url = ok(ana.command(match, "ticket"))["url"]
    with (
        ana.stream(match) as first,
        stream(http, url) as second,
        stream(http, url.partition("?")[0]) as outside,
    ):
        *streams, end = at_once(
            [lambda each=each: list(each) for each in (first, second, outside)] + [lambda: ana.finish(match)]
        )
    own, ticketed, watched = ([event for update in each for event in update["events"]] for each in streams)
    assert own == ticketed == ana.events(match)
    assert watched == ok(http.get(f"/matches/{match['id']}/events"))["events"]
    assert streams[0][-1]["match"] == end

    path, seen_all = f"/matches/{match['id']}/stream", {"Last-Event-ID": str(end["seq"])}
    assert ana.request("GET", f"{path}?after=3", seen_all).status_code == 204
    with ana.stream(match, after=end["seq"] - 1) as updates:
        assert [event["type"] for update in updates for event in update["events"]] == ["match_ended"]
    refused(ana.request("GET", path, {"Last-Event-ID": "x"}), 400, "invalid")
    assert ana.update(match, after=end["seq"], wait=30)["events"] == []


def test_a_quiet_stream_is_unbuffered_and_has_a_heartbeat(server, ana):
    with open_stream(server, ana, ana.create()) as peer:
        peer.settimeout(15)
        opening = read_until(peer, b"\n\n").lower()
        assert b"x-accel-buffering: no" in opening
        assert b"content-type: text/event-stream" in opening
        assert b"data:" not in read_until(peer, b": still here\n\n")


def test_a_long_poll_is_woken_by_a_move_and_otherwise_ends_empty(http):
    people, match = seat_people(http, 2)
    mover, match = on_turn(people, match)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(mover.update, match, after=match["seq"], wait=30)
        assert mover.update(match, after=match["seq"], wait=1) == {
            "events": [],
            "match": match,
            "more": False,
        }
        assert not waiting.done()
        moved = mover.move(match)
        assert waiting.result()["match"] == moved


def test_someone_who_gave_up_a_seat_never_sees_its_next_occupants_hand(http, ana, bogdan):
    public, private = (ana.join(bogdan.create(players=3, visibility=each)) for each in ("public", "private"))
    with ana.stream(public) as still_watching, ana.stream(private) as shut_out:
        for match in (public, private):
            ok(ana.command(match, "leave"))
            Person(http).join(match)
            Person(http).join(match)
        assert [update["match"]["seq"] for update in shut_out] == [2]
        dealt = next(update for update in still_watching if update["match"]["status"] == "playing")
    assert (dealt["match"]["you"], dealt["events"][-1]["hand"]) == (None, None)


def test_deleting_a_player_ends_their_streams(http):
    (ana, bogdan), match = seat_people(http, 2)
    with ana.stream(match) as updates:
        next(updates)
        ana.request("DELETE", "/players/me")
        assert list(updates) == []
    assert bogdan.see(match)["status"] == "playing"


def test_the_real_clock_fills_a_quick_match_and_plays_a_timeout(ana):
    quick = ok(ana.post("/quick-match", players=5, wait_seconds=1))
    timed = ana.await_turn(ana.create(bots=[{}], turn_seconds=5))
    assert ana.await_turn(quick)["status"] == "playing"
    assert ana.update(timed, after=timed["seq"], wait=30)["events"][0]["by"] == "timeout"


def test_a_long_poll_ahead_of_the_log_still_ends_with_the_match(ana):
    match = ana.create()
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(ana.update, match, after=99, wait=30)
        ana.update(match, after=99, wait=1)
        ended = ok(ana.command(match, "leave"))
        assert waiting.result() == {"events": [], "match": ended, "more": False}


def test_past_end_waits_on_a_finished_match_until_the_rematch(http):
    (ana, bogdan), match = seat_people(http, 2)
    end = ok(ana.command(match, "resign"))
    with ThreadPoolExecutor() as pool, ana.stream(match, after=end["seq"], past_end=True) as updates:
        waiting = pool.submit(ana.update, match, after=end["seq"], wait=30, past_end=True)
        assert next(updates)["events"] == []
        assert ana.update(match, after=end["seq"], wait=1, past_end=True)["events"] == []
        assert not waiting.done()
        rematch = ok(bogdan.command(match, "rematch", ask=True))
        assert (
            waiting.result()["match"]["rematch_id"] == next(updates)["match"]["rematch_id"] == rematch["id"]
        )


def test_an_app_and_its_ticket_follow_a_private_match_until_the_key_is_replaced(server, http):
    club = Club.on(server, http)
    members = [club.member(name) for name in "ab"]
    match = club.seat("a", "b")
    url = ok(club.api.command(match, "ticket"))["url"]
    with club.api.stream(match) as by_key, stream(http, url) as by_ticket:
        next(by_key), next(by_ticket)
        mover, seen = on_turn(members, match)
        mover.move(seen)
        keyed, ticketed = next(by_key), next(by_ticket)
        assert keyed["match"] == club.api.see(match)
        assert ticketed == {**keyed, "match": {**keyed["match"], "members": None}}
        replace = f"from games.integrations import keys; keys.rotate_key(App.objects.get(id='{club.id}'))"
        server.manage("shell", "-c", replace)
        assert list(by_key) == list(by_ticket) == []
