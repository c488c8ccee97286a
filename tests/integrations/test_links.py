"""The links that sign a browser in as one of an app's players."""

import pytest

from games.integrations import keys
from games.models import App
from tests.support.apps import with_token
from tests.support.client import at_once, ok, refused
from tests.support.stored import everything_stored


def open_link(http, url):
    return http.post("/links/open", json={"code": url})


def test_a_link_signs_in_once_and_looking_at_it_does_not_use_it(club, http):
    member = club.member("a", name="Ana")
    match = club.seat("a", None)
    url = club.link("a", match=match["id"])
    page, code = url.rsplit("/", 1)
    assert page == f"http://testserver/#/link/match/{match['id']}"
    assert code not in everything_stored()
    assert http.get(url).status_code == 200
    assert ok(http.post("/links/preview", json={"code": code}))["id"] == member.id
    refused(http.post("/players/sign-in", json={"code": code}), 404, "not_found")

    answers = at_once([lambda: open_link(http, code)] * 4)

    assert sorted(answer.status_code for answer in answers) == [201, 404, 404, 404]
    [opened] = (answer.json() for answer in answers if answer.is_success)
    assert with_token(http, opened).see(match)["you"] == member.see(match)["you"]


def test_its_token_lasts_a_day_and_cannot_take_the_player_for_good(club, http, wait):
    member = club.member("a")
    visitor = with_token(http, ok(open_link(http, club.link("a")), 201))
    for path in ("link-code", "recovery-code"):
        refused(visitor.post(f"/players/me/{path}"), 403, "forbidden")
        ok(member.post(f"/players/me/{path}"), 201)
    pending = ok(member.post("/players/me/recovery-code", pending=True), 201)
    refused(visitor.post("/players/me/recovery-code/confirm", **pending), 403, "forbidden")
    refused(visitor.request("DELETE", "/players/me"), 403, "forbidden")
    wait(24 * 3600 - 1)
    ok(visitor.get("/players/me"))
    wait(1)
    refused(visitor.get("/players/me"), 401, "unauthenticated")


@pytest.mark.parametrize(("body", "seconds"), [({}, 24 * 3600), ({"expires_in": 604800}, 604800)])
def test_a_link_expires(club, http, wait, body, seconds):
    club.member("a")
    url = club.link("a", **body)
    wait(seconds - 1)
    ok(http.post("/links/preview", json={"code": url}))
    wait(1)
    refused(open_link(http, url), 404, "not_found")


@pytest.mark.parametrize("cause", ["newer link", "disabled", "new key", "deleted"])
def test_a_link_is_voided(club, http, cause):
    club.member("a")
    url = club.link("a")
    {
        "newer link": lambda: club.link("a"),
        "disabled": lambda: App.objects.update(disabled=True),
        "new key": lambda: keys.rotate_key(App.objects.get()),
        "deleted": lambda: club.api.request("DELETE", "/app/players/a"),
    }[cause]()
    refused(open_link(http, url), 404, "not_found")


def test_a_wrong_request_names_its_field_and_keeps_the_earlier_link(club, rival, ana, http):
    club.member("a"), club.member("b"), rival.member("c")
    url, unrelated, of_another_member = club.link("a"), ana.create()["id"], club.seat("b", None)["id"]
    for field, body in (
        ("external_id", {"external_id": "c"}),
        ("match", {"match": unrelated}),
        ("match", {"match": of_another_member}),
        ("tournament", {"tournament": unrelated}),
        ("tournament", {"match": unrelated, "tournament": unrelated}),
        ("expires_in", {"expires_in": 604801}),
    ):
        problem = refused(club.api.post("/app/links", **{"external_id": "a", **body}), 400, "invalid")
        assert problem["errors"][0]["field"] == field
    ok(open_link(http, url), 201)
