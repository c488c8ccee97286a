from games.storage import store
from tests.support.client import ok, on_turn, refused, seat_people, stream
from tests.support.worker import play_on


def test_at_gives_the_match_as_it_stood(http):
    people, match = seat_people(http, 3)
    seen = []
    end = play_on(people, match, done=seen.append)
    for then in seen[::7]:
        assert people[0].see(match, at=then["seq"]) == then
    assert people[0].see(match, at=end["seq"]) == end
    assert people[0].see(match, at=0)["seats"][0]["player"] is None
    assert (
        str(end["seq"])
        in refused(people[0].get(f"/matches/{match['id']}", at=9999), 400, "invalid")["detail"]
    )


def test_every_page_of_events_ends_in_the_state_at_its_last_event(ana, monkeypatch):
    match = play_on([ana], ana.create(bots=[{}]))
    whole = ana.events(match)
    monkeypatch.setattr(store, "EVENTS_PER_PAGE", 1)
    for event in whole:
        update = ana.update(match, after=event["seq"] - 1)
        assert update == {
            "events": [event],
            "match": ana.see(match, at=event["seq"]),
            "more": event != whole[-1],
        }


def test_events_alone_are_enough_to_know_ones_hand(ana):
    match = play_on(
        [ana], ana.create(players=3, bots=[{}, {}]), done=lambda seen: seen["turn"]["number"] > 50
    )
    hand = set()
    for event in ana.events(match):
        if event["type"] == "game_started":
            hand = set(event["hand"])
        elif event["type"] == "move_made":
            hand.discard(event["move"])
            for draw in (event["trick"] or {"draws": []})["draws"]:
                assert (draw["cards"] is not None) == (draw["seat"] == 0)
                hand.update(draw["cards"] or [])
    assert hand == set(match["you"]["hand"])


def test_with_no_new_events_an_update_is_the_current_state(ana):
    match = ana.create()
    assert ana.update(match, after=50) == {"events": [], "match": match, "more": False}


def test_a_spectator_sees_the_code_only_while_the_match_waits_and_never_a_hand(http, ana, bogdan):
    match = ana.create(visibility="public")
    assert ok(http.get(f"/matches/{match['id']}"))["code"] == match["code"]
    bogdan.join(match)
    update = ok(http.get(f"/matches/{match['id']}/events"))
    assert (update["match"]["code"], update["match"]["you"], update["events"][-1]["hand"]) == (
        None,
        None,
        None,
    )


def test_own_matches_are_paged_newest_first_even_when_made_in_one_instant(ana, bogdan, wait):
    older = {ana.create()["id"] for _ in range(4)}
    wait(1)
    newest = ana.create(bots=[{}])["id"]
    bogdan.create()
    ids, url = [], "/matches?limit=2"
    while url:
        page = ok(ana.get(url))
        ids, url = ids + [match["id"] for match in page["results"]], page["next"]
    assert (ids[0], set(ids[1:]), len(ids)) == (newest, older, 5)
    assert [match["id"] for match in ok(ana.get("/matches", status="Playing"))["results"]] == [newest]
    refused(ana.get("/matches", cursor="x"), 400, "invalid")


def test_the_lobby_holds_public_matches_that_are_open(http, ana):
    ana.create()
    left = ok(ana.command(ana.create(visibility="public"), "leave"))
    waiting, playing = ana.create(visibility="public"), ana.create(visibility="public", bots=[{}])
    first = ok(http.get("/lobby?limit=1"))
    second = ok(http.get(first["next"]))
    assert [match["id"] for match in first["results"] + second["results"]] == [playing["id"], waiting["id"]]
    assert (first["results"][0]["you"], second["next"]) == (None, None)
    assert [match["code"] for match in ok(http.get("/lobby?status=waiting"))["results"]] == [waiting["code"]]
    assert [match["id"] for match in ok(http.get("/lobby?status=abandoned"))["results"]] == [left["id"]]


def test_a_ticket_reads_one_match_for_an_hour_and_does_nothing_else(http, wait):
    people, match = seat_people(http, 2, turn_seconds=None)
    ana, match = on_turn(people, match)
    url = ok(ana.command(match, "ticket"))["url"]
    assert ana.token not in url
    with stream(http, url) as updates:
        assert next(updates)["match"] == match
    ticket = url.partition("ticket=")[2]
    refused(http.get(url.replace(match["id"], ana.create()["id"])), 401, "unauthenticated")
    refused(http.get(url[:-2]), 401, "unauthenticated")
    refused(http.get("/players/me", headers={"Authorization": f"Bearer {ticket}"}), 401, "unauthenticated")
    wait(3601)
    refused(http.get(url), 401, "unauthenticated")


def test_a_deleted_players_ticket_is_dead(http, ana):
    url = ok(ana.command(ana.create(), "ticket"))["url"]
    ana.request("DELETE", "/players/me")
    refused(http.get(url), 401, "unauthenticated")
