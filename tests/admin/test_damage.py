"""A match whose log cannot be read gives a clear error, is flagged, and harms no other."""

import pytest

from games import metrics
from games.matches.services import integrity
from games.models import Damage, Event, Match
from games.server.checks import Checkup
from tests.admin.tables import MATCHES
from tests.support.client import ok, refused
from tests.support.worker import play_on, run_tasks


def moves():
    return Event.objects.filter(type="move_made")


def swap_two_moves():
    first, second = moves().order_by("seq")[:2]
    moves().filter(seq=second.seq).update(data=first.data)


HARMS = {
    "not JSON": lambda: moves().filter(turn=2).update(data="{"),
    "an unknown version": lambda: moves().filter(turn=2).update(version=99),
    "a gap": lambda: moves().filter(turn=2).delete(),
    "cut short": lambda: Event.objects.filter(seq__gte=moves().get(turn=20).seq).delete(),
    "against the rules": swap_two_moves,
}


@pytest.fixture
def match(ana):
    """Public, and in its second game."""
    made = ana.create(bots=[{"level": "beginner"}], visibility="public")
    return play_on([ana], made, done=lambda now: now["game"]["number"] == 2)


@pytest.mark.parametrize("harm", HARMS)
def test_no_record_or_review_is_made_from_a_damaged_log(ana, match, harm):
    HARMS[harm]()
    path = f"/matches/{match['id']}"
    ok(ana.get(f"{path}/review"), 202)
    run_tasks()
    assert Damage.objects.count() == 1
    for tail in ("review", "record"):
        refused(ana.get(f"{path}/{tail}"), 409, "match_damaged")


@pytest.mark.parametrize("harm", HARMS)
def test_without_its_snapshot_too_it_is_left_out_of_lists_and_alone_refuses(ana, bogdan, match, boss, harm):
    HARMS[harm]()
    Match.objects.update(snapshot="")
    others = [ana.create(visibility="public")["id"] for _ in range(2)]
    # Now it is the newest, so that a page of one would be empty without it.
    Match.objects.filter(id=match["id"]).update(created_at="2100-01-01T00:00Z")
    for path in ("/lobby", "/matches"):
        assert [each["id"] for each in ok(ana.get(path))["results"]] == others[::-1]
    page = ok(ana.get("/lobby", limit=1))
    assert ok(ana.get(page["next"]))["results"][0]["id"] == others[0]
    for response in (
        *(ana.get(f"/matches/{match['id']}{tail}") for tail in ("", "/events", "/stream")),
        ana.command(match, "moves", turn=1, move="7H"),
        bogdan.post("/matches/join", code=match["code"]),
    ):
        refused(response, 409, "match_damaged")
    assert [str(row.match.id) for row in boss.get(MATCHES, {"damaged": "on"}).context["rows"]] == [
        match["id"]
    ]
    assert "flagged as damaged" in boss.get(f"{MATCHES}{match['id']}/").text
    assert ana.request("DELETE", "/players/me").status_code == 204


def test_the_flag_outlives_the_transaction_that_found_the_damage(bogdan, match):
    HARMS["a gap"]()
    Match.objects.update(snapshot="")
    refused(bogdan.post("/matches/join", code=match["code"]), 409, "match_damaged")
    assert Damage.objects.get().problem.endswith("is missing")


def test_a_match_that_cannot_be_loaded_at_all_does_not_end_the_sweeper(ana, wait):
    ok(ana.post("/quick-match", players=3, wait_seconds=5))
    Match.objects.update(snapshot="", options={"rules": "none"})
    wait(30)
    assert Damage.objects.exists()


def test_a_damaged_quick_table_stops_neither_pairing_nor_the_sweeper(http, ana, bogdan, wait):
    ok(ana.post("/quick-match", players=3, wait_seconds=5))
    Match.objects.update(snapshot="")
    Event.objects.update(data="{")
    sound = ok(bogdan.post("/quick-match", players=3, wait_seconds=5))
    wait(30)
    assert bogdan.see(sound)["status"] == "playing"
    assert "turns" not in Checkup().faults()
    assert metrics.DAMAGED_MATCHES._value.get() == 1


def test_verify_raises_the_flag_and_lowers_it_once_the_log_is_mended(match):
    moves().filter(turn=2).update(version=99)
    assert not integrity.verify(match["id"]).repairable
    assert Damage.objects.exists()
    moves().filter(turn=2).update(version=moves().get(turn=1).version)
    assert integrity.verify(match["id"]) is None
    assert not Damage.objects.exists()
