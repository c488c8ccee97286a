"""What an app's key can read, and that no other caller learns what the app calls its players."""

import re
from random import Random

import pytest

from games.engine.commands import Deal
from games.integrations import keys
from games.models import App
from tests.matches.test_hidden_cards import twin_decks
from tests.support.apps import Club
from tests.support.client import ok, refused
from tests.support.contract import document

READS = ("", "/events", "/stream", "/record", "/presence")
NAMED_BY_ID = re.compile(r"/api/v1/(app/)?matches/\{id\}")


def call_every_route(app, match, player):
    """Send every operation with this key, and yield each path and operation with its answer."""
    for path, methods in document()["paths"].items():
        url = path.replace("players/{id}", f"players/{player.id}").replace("{number}", "1")
        url = "http://testserver" + re.sub(r"{\w+}", match["id"], url)
        for method, operation in methods.items():
            yield path, operation, app.api.request(method, url)


def takes_a_key(operation):
    return {"app_key": []} in operation["security"]


def test_every_route_with_the_apps_own_key(club):
    member = club.member("secret-7")
    match = club.seat("secret-7", None)
    read = set()
    for path, operation, answer in call_every_route(club, match, member):
        if operation["security"] and not takes_a_key(operation):
            assert "An app's key does not work here" in refused(answer, 401, "unauthenticated")["detail"]
        else:
            assert answer.status_code in (200, 201, 204, 400, 404, 409), path
            if answer.is_success and path.startswith("/api/v1/matches/"):
                read.add(path.removeprefix("/api/v1/matches/{id}"))
    assert read >= {*READS, "/ticket"}


def test_every_route_with_another_apps_key(club, rival):
    member = club.member("secret-7")
    for path, operation, answer in call_every_route(rival, club.seat("secret-7", None), member):
        assert "secret-7" not in answer.text
        if NAMED_BY_ID.match(path):
            assert answer.status_code in ((400, 404) if takes_a_key(operation) else (401,)), path


def test_every_route_with_a_disabled_apps_key(club):
    member = club.member("a")
    match = club.seat("a", None, visibility="public")
    App.objects.update(disabled=True)
    for path, operation, answer in call_every_route(club, match, member):
        assert (answer.status_code == 401) == bool(operation["security"]), path


def test_a_token_is_no_key(club):
    member = club.member("a")
    for path, methods in document()["paths"].items():
        for method in methods if path.startswith("/api/v1/app/") else ():
            url = "http://testserver" + re.sub(r"{\w+}", member.id, path)
            refused(member.request(method, url), 401, "unauthenticated")


def test_on_a_public_route_a_key_counts_as_no_token(club, http):
    member = club.member("a")
    club.seat("a", None, visibility="public")
    for path in ("/leaderboard", "/lobby", f"/players/{member.id}", f"/players/{member.id}/ratings"):
        assert ok(club.api.get(path)) == ok(http.get(path))


def test_each_app_is_shown_its_own_members_and_nobody_else_is(club, rival, ana, http):
    ours, theirs = club.member("ours-1"), rival.member("theirs-1")
    match = ours.create(players=4, visibility="public", invite=[{"player": theirs.id, "seat": 2}])
    ana.join(match)
    ticket = ok(club.api.command(match, "ticket"))["ticket"]
    assert club.api.see(match)["members"] == [{"seat": 0, "external_id": "ours-1"}]
    assert rival.api.update(match)["match"]["members"] == [{"seat": 2, "external_id": "theirs-1"}]
    assert [club.api.see(match, at=1)["members"], ours.see(match)["members"]] == [
        [{"seat": 0, "external_id": "ours-1"}],
        None,
    ]
    for way in READS:
        path = f"/matches/{match['id']}{way}"
        assert "theirs-1" not in club.api.get(path).text
        for answer in (
            ours.get(path),
            ana.get(path),
            http.get(path),
            http.get(path, params={"ticket": ticket}),
        ):
            assert answer.status_code == 200
            assert not re.search("ours-1|theirs-1", answer.text)


def test_a_match_that_a_notice_names_can_be_read_after_the_player_has_left(club, rival, wait):
    member = club.member("a")
    match = member.create()
    ok(member.command(match, "leave"))
    [notice] = club.notices()
    wait(8 * 24 * 3600)
    for path in (f"/app/matches/{notice['match_id']}", f"/matches/{notice['match_id']}"):
        assert ok(club.api.get(path))["status"] == "abandoned"
        refused(rival.api.get(path), 404, "not_found")
    assert [each["id"] for each in ok(club.api.get("/app/matches"))["results"]] == [match["id"]]


def test_an_app_that_was_told_nothing_loses_sight_of_a_table_that_its_player_left(club, ana):
    member = club.member("a")
    match = member.join(ana.create(players=3))
    club.api.see(match)
    ok(member.command(match, "leave"))
    refused(club.api.get(f"/matches/{match['id']}"), 404, "not_found")


def everything_an_app_can_get(app, match):
    base, seq = f"/matches/{match['id']}", app.api.see(match)["seq"]
    ticket = ok(app.api.command(match, "ticket"))["ticket"]
    reads = [f"{base}{way}?" for way in READS] + [f"{base}?at={at}&" for at in range(seq + 1)]
    reads += [f"{base}/{way}?text=true&" for way in ("events", "stream")]
    answers = [app.api.get(path) for path in (*reads, f"/app{base}", "/app/matches", "/app/notices")]
    answers += [app.api.http.get(f"{path}ticket={ticket}") for path in reads]
    answers.append(app.api.http.get(f"http://testserver/embed/match/{match['id']}?ticket={ticket}"))
    assert {answer.status_code for answer in answers} == {200}
    return re.sub(
        r'"(id|match_id|code|tag|avatar|commitment)":"[^"]*"', "", str([answer.text for answer in answers])
    )


@pytest.mark.parametrize("prepared", [False, True])
def test_nothing_that_an_app_gets_depends_on_a_hidden_card(http, wait, fix_deal, prepared):
    *decks, moves = twin_decks(2, 0, 5, Random(1))
    seen = []
    for deck in decks:
        app = Club(http, keys.create(App(name="Club", all_notices=True)))
        members = [app.member(name, name=name) for name in "ab"]
        if prepared:
            match = app.seat("a", "b", deals=[{"opener": 0, "deck": deck}, {"deck": deck}])
        else:
            fix_deal(Deal(deck, "salt", 0))
            match = app.seat("a", "b")
        for move in moves:
            match = members[match["turn"]["seat"]].move(match, move)
        seen.append(everything_an_app_can_get(app, match))
    assert seen[0] == seen[1]
    assert moves[0] in seen[0]
    assert not re.search(r'"(hand|you)":[\[{]', seen[0])
