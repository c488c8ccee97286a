from types import SimpleNamespace

import pytest

from games.limits import rates
from games.limits.address import address_of
from games.models import Match
from tests.support.client import Person, at_once, ok, refused
from tests.support.positions import record
from tests.support.worker import play_on

RECORD = record("KH KS 9D JC", "7C 10D QH 8S")


@pytest.fixture
def limit(settings):
    def set_limit(name, count):
        settings.RATES = settings.RATES | {name: (count, 60)}

    return set_limit


def limited(response):
    assert 0 < int(response.headers["Retry-After"]) <= 60
    return refused(response, 429, "rate_limited")["detail"]


def test_guests_per_address_hold_under_a_race_and_ignore_forwarded_for(http, limit):
    limit("guests", 3)
    answers = at_once(
        [lambda n=n: http.post("/players", headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(8)]
    )
    assert sorted(answer.status_code for answer in answers) == [201] * 3 + [429] * 5
    assert "guests" in limited(http.post("/players"))


def test_a_window_ends(http, limit, monkeypatch):
    limit("guests", 1)
    Person(http)
    limited(http.post("/players"))
    later = rates.time.monotonic() + 61
    monkeypatch.setattr(rates, "time", SimpleNamespace(monotonic=lambda: later))
    ok(http.post("/players"), 201)


def test_a_school_class_behind_one_address_meets_no_limit(http):
    pupils = [Person(http) for _ in range(36)]
    for host, guest in zip(pupils[::2], pupils[1::2], strict=True):
        for _ in range(5):
            refused(guest.post("/matches/join", code="TYPO"), 404, "not_found")
        assert guest.join(host.create())["status"] == "playing"


def test_only_wrong_codes_count_and_then_even_a_right_one_waits(ana, bogdan, limit):
    limit("code_guesses", 2)
    match = ana.create(players=3)
    for _ in range(3):
        bogdan.join(match)
    refused(bogdan.post("/matches/join", code="AAAA"), 404, "not_found")
    refused(bogdan.get("/invitations/BBBB"), 404, "not_found")
    assert "join codes" in limited(bogdan.post("/matches/join", code=match["code"]))
    ana.join(match)


def test_new_guests_bring_no_new_guesses(http, limit):
    limit("address_code_guesses", 2)
    statuses = [Person(http).post("/matches/join", code="AAAA").status_code for _ in range(3)]
    assert statuses == [404, 404, 429]


def test_requests_are_counted_by_token_and_without_one_by_address(http, ana, bogdan, limit):
    limit("requests", 2)
    assert [ana.get("/lobby").status_code for _ in range(3)] == [200, 200, 429]
    ok(bogdan.get("/lobby"))
    limit("anonymous_requests", 3)
    wrong = {"Authorization": "Bearer wrong"}
    assert [http.get("/lobby", headers=wrong).status_code for _ in range(2)] == [401, 429]


def test_reactions(ana, limit):
    limit("reactions", 1)
    match = ok(ana.command(ana.create(), "reactions", reaction="hello"))
    assert "reactions" in limited(ana.command(match, "reactions", reaction="hello"))
    assert ana.see(match) == match


def test_hints_count_only_when_they_are_new(ana, limit):
    limit("advice", 1)
    first, second = (play_on([ana], ana.create(bots=[{}]), done=lambda _: True) for _ in range(2))
    for _ in range(3):
        ok(ana.command(first, "hint", turn=first["turn"]["number"]), 202)
    assert "hints" in limited(ana.command(second, "hint", turn=second["turn"]["number"]))


def test_open_matches_by_every_way_of_sitting_down(ana, bogdan, settings):
    settings.MAX_OPEN_MATCHES = 2
    finished = play_on([ana], ana.create(bots=[{}]))
    answers = at_once([lambda: ana.post("/matches")] * 4)
    assert sorted(answer.status_code for answer in answers) == [201, 201, 429, 429]
    theirs = bogdan.create()
    limited(ana.post("/matches/join", code=theirs["code"]))
    limited(ana.post("/quick-match"))
    limited(ana.command(finished, "rematch"))
    assert (Match.objects.count(), bogdan.see(theirs), ana.see(finished)) == (4, theirs, finished)
    ok(ana.command(ok(ana.get("/matches"))["results"][0], "leave"))
    ana.join(theirs)


def test_games_in_a_record_and_games_replayed(http, limit):
    assert (
        "200 games"
        in refused(http.post("/replays", json=RECORD | {"games": [{}] * 201}), 413, "too_large")["detail"]
    )
    limit("replayed_games", 202)
    refused(http.post("/replays", json=RECORD | {"games": [{}]}), 400, "invalid")
    ok(http.post("/replays", json=RECORD))
    limited(http.post("/replays", json=RECORD))


def test_rate_limits_can_be_lifted(http, limit, settings):
    limit("guests", 1)
    settings.RATE_LIMITS = False
    assert [http.post("/players").status_code for _ in range(3)] == [201] * 3


@pytest.mark.parametrize(
    ("peer", "counted_as"),
    [("192.0.2.1", "192.0.2.1"), ("::ffff:192.0.2.1", "192.0.2.1"), ("2001:db8::1:2", "2001:db8::/64")],
)
def test_an_ipv6_customer_is_one_address(peer, counted_as):
    assert address_of(SimpleNamespace(META={"REMOTE_ADDR": peer})) == counted_as


def test_coming_and_going_and_chatter_cannot_grow_a_log_for_ever(ana, bogdan, limit, settings):
    limit("departures", 2)
    match = ana.create(players=3, visibility="public")
    assert [bogdan.command(bogdan.join(match), "leave").status_code for _ in range(3)] == [200, 200, 429]
    settings.MAX_CHATTER = 5
    limited(ana.command(match, "reactions", reaction="hello"))
    ok(ana.command(match, "start"))
    assert play_on([ana, bogdan], match)["status"] == "finished"
