import unicodedata

import pytest

from games.errors import PlayerGone
from games.matches.services import moves
from games.matches.services.integrity import verify
from games.models import Player
from tests.support.client import Person, ok, on_turn, refused, seat_people
from tests.support.stored import everything_stored
from tests.support.worker import play_on


def test_a_guest_needs_no_body_and_gets_a_name_in_their_language(http):
    assert ok(http.post("/players"), 201)["name"].startswith("Guest ")
    assert ok(http.post("/players", headers={"Accept-Language": "ro-RO"}), 201)["name"].startswith("Oaspete ")


def test_only_a_digest_of_the_token_is_stored(ana):
    assert ana.id in everything_stored()
    assert ana.token[4:] not in everything_stored()


@pytest.mark.parametrize(
    "name",
    ["Ștefan Țurcanu", "Ştefan Ţ", "👨‍👩‍👧 🇷🇴", "שרה כהן\u200f", "می\u200cخواهم", "<b>'; --", "ș" * 40],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_names_come_back_whole_as_nfc(http, name, form):
    person = Person(http, unicodedata.normalize(form, name))
    assert person.name == ok(person.get("/players/me"))["name"] == name
    assert person.create()["seats"][0]["player"].items() >= {"id": person.id, "name": name}.items()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (r"A\u0000", "U+0000 NULL"),
        (r"A\nB", "U+000A LINE FEED"),
        (r"A\u202eB", "U+202E RIGHT-TO-LEFT OVERRIDE"),
        (r"A\u2028", "U+2028 LINE SEPARATOR"),
        (r"\ud800", "U+D800"),
        ("a" * 41, "40"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(http, name, cause):
    problem = refused(http.post("/players", content=f'{{"name": "{name}"}}'), 400, "invalid")
    assert problem["errors"][0]["field"] == "name"
    assert cause in problem["detail"]
    assert not Player.objects.exists()


def test_a_new_name_shows_in_old_events(ana):
    match = ana.create()
    assert ok(ana.request("PATCH", "/players/me", json={"name": " Anca "}))["name"] == "Anca"
    assert ana.events(match)[0]["player"]["name"] == "Anca"


def test_stats_count_finished_matches_and_wins_by_side(http):
    people, match = seat_people(http, 4)
    people[0].create()
    winner = play_on(people, match)["winner"]
    stats = [ok(person.get("/players/me"))["stats"] for person in people]
    assert stats == [{"matches": 1, "wins": int(seat % 2 == winner)} for seat in range(4)]


def test_deleting_revokes_the_token_leaves_matches_and_erases_the_name(http, bogdan):
    ana = Person(http, "Anastasia")
    finished = play_on([ana, bogdan], bogdan.join(ana.create()))
    playing, waiting, alone = bogdan.join(ana.create()), ana.join(bogdan.create(players=3)), ana.create()

    assert ana.request("DELETE", "/players/me").status_code == 204

    refused(ana.get("/players/me"), 401, "unauthenticated")
    assert "Anastasia" not in everything_stored()
    assert bogdan.see(finished)["seats"][0]["player"].items() >= {"id": ana.id, "name": None}.items()
    assert bogdan.see(waiting)["seats"][1]["player"] is None
    refused(bogdan.post("/matches/join", code=alone["code"]), 409, "match_not_waiting")
    assert play_on({1: bogdan}, playing)["status"] == "finished"
    assert [verify(match["id"]) for match in (finished, playing, waiting, alone)] == [None] * 4


def test_a_move_that_was_authenticated_before_the_deletion_does_not_take_the_seat_back(http):
    mover, match = on_turn(*seat_people(http, 2))
    mover.request("DELETE", "/players/me")
    with pytest.raises(PlayerGone):
        moves.play(mover.id, match["id"], 1, match["you"]["legal_moves"][0])
