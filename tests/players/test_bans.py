from datetime import timedelta

from django.utils import timezone

from games.players import services as players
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
