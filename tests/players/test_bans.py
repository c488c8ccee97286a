import json
from datetime import timedelta

from django.utils import timezone

from games.http.authentication import refusal_of
from games.players import services as players
from games.storage import credentials
from tests.support.client import ok, refused
from tests.support.worker import run_sweeper_jobs


def ban_of(person):
    problem = refused(person.get("/players/me"), 401, "unauthenticated")
    return problem["reason"], problem["banned_until"], problem["detail"]


def test_a_ban_for_a_time_says_until_when_and_ends_by_itself(ana, bogdan, wait):
    players.ban(ana.id, timezone.now() + timedelta(hours=2))
    wait(7199)
    run_sweeper_jobs()
    detail = "The operator has banned this player until 2030-01-01 02:00 UTC."
    assert ban_of(ana) == ("blocked", "2030-01-01T02:00:00.000Z", detail)
    assert ok(bogdan.get(f"/players/{ana.id}"))["name"] is None
    wait(1)
    run_sweeper_jobs()
    ok(ana.get("/players/me"))
    assert ok(bogdan.get(f"/players/{ana.id}"))["name"] == "Ana"


def test_a_second_ban_replaces_the_end_of_the_first(ana, wait):
    players.ban(ana.id, timezone.now() + timedelta(hours=2))
    players.ban(ana.id)
    wait(10 * 365 * 24 * 3600)
    run_sweeper_jobs()
    assert ban_of(ana) == ("blocked", None, "The operator has banned this player.")
    players.unban(ana.id)
    ok(ana.get("/players/me"))


def test_a_request_that_was_authenticated_just_before_the_ban_is_told_of_it(ana, monkeypatch):
    """Without `reason`, a client would forget the token, and the player could never come back."""
    authenticate = credentials.with_token

    def authenticate_and_ban(digest):
        caller = authenticate(digest)
        players.ban(ana.id)
        return caller

    monkeypatch.setattr(credentials, "with_token", authenticate_and_ban)
    assert refused(ana.post("/matches"), 401, "unauthenticated")["reason"] == "blocked"


def test_a_wait_that_is_cut_short_learns_whether_its_token_is_worth_keeping(ana):
    device = ok(ana.get("/players/me/devices"))["results"][0]["id"]

    def refusal():
        return json.loads(refusal_of(device).response("en").content)

    players.ban(ana.id)
    assert refusal()["reason"] == "blocked"
    players.unban(ana.id)
    assert refusal_of(device) is None
    players.delete(ana.id)
    assert (refusal()["status"], refusal().get("reason")) == (401, None)
