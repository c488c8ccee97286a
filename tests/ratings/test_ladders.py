from random import Random
from uuid import uuid4

import pytest
from django.contrib.auth import get_user_model
from django.test import Client

from games.engine.skill import Skill
from games.infrastructure import sql
from games.models import Player
from games.players import services as players
from games.ratings import admin, services
from tests.ratings.tables import beat, everyone_has_moved, ladder, program, ratings_of
from tests.support.client import Person, ok, refused
from tests.support.stored import verify


def pages(http, url):
    while url:
        page = ok(http.get(url))
        yield page["results"]
        url = page["next"]


def test_the_tenth_match_puts_a_player_on_the_ladder_of_their_kind_and_size(http, ana, bogdan):
    beat(ana, bogdan, 9)
    assert (ladder(http), ok(ana.get("/leaderboard"))["you"]) == ([], None)
    beat(ana, bogdan)
    beat(program(http, "Alfa"), program(http, "Beta"), 10)
    assert (ladder(http), ladder(http, players=3)) == ([(1, "Ana"), (2, "Bogdan")], [])
    assert ladder(http, kind="bot") == [(1, "Alfa"), (2, "Beta")]
    you, (own,) = ok(bogdan.get("/leaderboard", limit=1))["you"], ratings_of(bogdan)
    assert (you["rank"], you["rating"], you["matches"], own["provisional"]) == (2, own["rating"], 10, False)
    assert ok(bogdan.get("/leaderboard", kind="bot"))["you"] is ok(http.get("/leaderboard"))["you"] is None

    history = [result for page in pages(http, f"/players/{bogdan.id}/ratings?limit=4") for result in page]
    assert [result["matches"] for result in history] == list(range(10, 0, -1))
    assert 1500 + sum(result["change"] for result in history) == history[0]["rating"] == own["rating"]
    assert ok(http.get(f"/players/{bogdan.id}/ratings?players=4")) == {
        "results": [],
        "next": None,
        "next_cursor": None,
    }


@pytest.mark.parametrize("limit", [1, 7])
def test_pages_hold_everyone_once_and_equal_ratings_share_a_rank(http, ana, limit):
    chance = Random(limit)
    ids = [ana.id, *(str(Player.objects.create(name="Guest").id) for _ in range(24))]
    ratings = {id: chance.randrange(-3, 4) for id in ids}
    with sql.atomic():
        services._replace_ratings([], {(id, 2): Skill(rating, 50, 10) for id, rating in ratings.items()})
    places = [place for page in pages(http, f"/leaderboard?limit={limit}") for place in page]
    assert sorted(place["player"]["id"] for place in places) == sorted(ids)
    assert [place["rating"] for place in places] == sorted(ratings.values(), reverse=True)
    for place in places:
        assert place["rank"] == 1 + sum(rating > place["rating"] for rating in ratings.values())
    assert ok(ana.get("/leaderboard"))["you"] in places


@pytest.mark.parametrize("query", ["players=7", "kind=cat", "cursor=1", "cursor=1500-x", "size=2"])
def test_a_wrong_query_is_refused_by_name(http, query):
    problem = refused(http.get(f"/leaderboard?{query}"), 400, "invalid")
    assert problem["errors"][0]["field"] == query.partition("=")[0]


def test_the_blocked_and_the_deleted_leave_the_ladder_and_the_others_keep_their_ratings(http, ana, bogdan):
    beat(ana, bogdan, 10)
    before = ratings_of(bogdan)
    players.ban(ana.id)
    assert (ladder(http), ok(http.get(f"/players/{ana.id}"))["name"]) == ([(1, "Bogdan")], None)
    assert verify()[0]
    players.unban(ana.id)
    assert ladder(http) == [(1, "Ana"), (2, "Bogdan")]
    ana.request("DELETE", "/players/me")
    assert verify("--rebuild") == (True, "Matches checked: 10. Rebuilt: 0. Wrong: 0.\n")
    assert (ladder(http), ratings_of(bogdan)) == ([(1, "Bogdan")], [{**before[0], "rank": 1}])
    for path in (ana.id, f"{ana.id}/ratings", uuid4()):
        refused(http.get(f"/players/{path}"), 404, "not_found")


def test_a_profile_has_the_score_against_the_caller_but_not_beside_them(http, ana, bogdan):
    carmen, dan = Person(http), Person(http)
    beat(ana, bogdan, 2)
    beat(bogdan, ana)
    beat(carmen, bogdan)
    partners = {"id": everyone_has_moved([ana.id, carmen.id, bogdan.id, dan.id]).setup.id}
    for person in (bogdan, carmen, dan):
        ok(person.command(partners, "resign"))
    seen = ok(ana.get(f"/players/{bogdan.id.upper()}"))
    assert (seen["id"], seen["name"], seen["stats"]) == (bogdan.id, "Bogdan", {"matches": 5, "wins": 1})
    assert [(rating["players"], rating["matches"]) for rating in seen["ratings"]] == [(2, 4), (4, 1)]
    assert seen["versus"] == {"wins": 2, "losses": 1}
    assert ok(ana.get(f"/players/{ana.id}"))["versus"] == {"wins": 0, "losses": 0}
    assert ok(http.get(f"/players/{bogdan.id}")) == {**seen, "versus": None}


def test_an_operator_reads_a_history_and_takes_a_player_off_the_ladders(http, ana, bogdan, monkeypatch):
    monkeypatch.setattr(admin, "PAGE_SIZE", 9)
    first = beat(ana, bogdan)
    beat(ana, bogdan, 9)
    boss, page = Client(), f"/admin/games/player/{ana.id}/"
    boss.force_login(get_user_model().objects.create_superuser("boss"))
    newest, oldest = boss.get(page).text, boss.get(f"{page}?size=2&before=2").text
    assert ("Rank 1" in newest, "before=2" in newest, "+80" in newest) == (True, True, False)
    assert ("+80" in oldest, first["id"] in oldest) == (True, True)
    assert boss.get(f"{page}?size=999999999&before=²").status_code == 200

    assert "Taken off" in boss.post(f"{page}delist/", {"reason": "Cheats."}, follow=True).text
    beat(ana, bogdan)
    players.ban(ana.id)
    players.unban(ana.id)
    assert (ladder(http), ratings_of(ana)[0]["matches"], verify()[0]) == ([(1, "Bogdan")], 11, True)
    assert (
        "Put the player back on the ladders."
        in boss.post(f"{page}relist/", {"reason": "Cheats."}, follow=True).text
    )
    assert ladder(http) == [(1, "Ana"), (2, "Bogdan")]


def test_a_profile_has_the_rank_the_best_rating_and_the_matches_left(http, ana, bogdan):
    beat(ana, bogdan, 3)
    (peak,) = ratings_of(ana)
    assert (peak["best"], peak["rank"], peak["matches_to_ladder"]) == (peak["rating"], None, 7)
    assert [ok(caller.get("/leaderboard"))["matches_to_ladder"] for caller in (ana, http)] == [7, 10]
    beat(bogdan, ana, 8)
    (now,) = ratings_of(ana)
    assert (now["best"], now["rank"], now["matches_to_ladder"]) == (peak["rating"], 2, 0)


def test_anyone_can_list_a_players_public_results_but_no_private_match(http, ana, bogdan):
    results = [beat(ana, bogdan)["id"] for _ in range(3)]
    ok(bogdan.command(bogdan.join(ana.create()), "resign"))
    bogdan.join(ana.create(visibility="public"))
    listed = [match for page in pages(http, f"/players/{bogdan.id}/matches?limit=2") for match in page]
    assert [match["id"] for match in listed] == results[::-1]
    assert {(match["seats"][1]["outcome"], match["you"]) for match in listed} == {("lost", None)}
