import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.live import presence
from games.matches.services import clocks
from games.models import RatedMatch
from games.ratings import services
from tests.ratings.tables import beat, everyone_has_moved, program, rated, ratings_of
from tests.support.client import Person, connect, ok, on_turn, refused
from tests.support.stored import verify
from tests.support.worker import play_on, take_tasks

EXPERTS = [{"level": "expert", "style": "expert", "name": name} for name in ("Spiru", "Titu", "Anghel")]


def test_a_rated_match_changes_both_ratings_once_and_every_answer_says_by_how_much(http, ana, bogdan):
    rated(ana)
    match = rated(bogdan)
    assert (match["rated"], match["you"]["rating_change"]) == (True, None)
    while match["status"] == "playing":
        mover, last = on_turn([ana, bogdan], match)
        if len(last["results"]) == 1:
            refused(mover.get(f"/matches/{match['id']}/review", game=1), 409, "match_not_finished")
        match = mover.move(last)
    change = 80 if match["you"]["outcome"] == "won" else -80
    listed = ok(mover.get("/matches"))["results"][0]
    for seen in (match, mover.move(last), mover.see(match), mover.update(match)["match"], listed):
        assert seen["you"]["rating_change"] == change
    assert mover.see(match, at=5)["you"]["rating_change"] is None
    assert mover.get(f"/matches/{match['id']}/review", game=1).status_code == 202
    take_tasks()

    ok(ana.command(match, "reactions", reaction="good_game"))
    rematch = ok(ana.command(match, "rematch"))
    end = play_on([ana, bogdan], rematch)
    assert (end["rated"], end["status"], end["you"]["rating_change"]) == (False, "finished", None)
    assert ratings_of(mover) == [
        {
            "players": 2,
            "rating": 1500 + change,
            "matches": 1,
            "provisional": True,
            "best": 1500 + change,
            "rank": None,
            "matches_to_ladder": 9,
        }
    ]
    assert verify()[0]


def test_a_stream_ends_with_the_change(server):
    with connect(server.url) as http:
        ana = Person(http)
        match = rated(ana, wait_seconds=0)
        with ana.stream(match) as updates:
            next(updates)
            change = ok(ana.command(match, "resign"))["you"]["rating_change"]
            assert list(updates)[-1]["match"]["you"]["rating_change"] == change == -56


def test_an_unrated_move_asks_nothing_about_ratings(ana, bogdan):
    with CaptureQueriesContext(connection) as queries:
        play_on([ana, bogdan], bogdan.join(ana.create(target=1)))
    assert [query for query in queries if "games_rat" in query["sql"]] == []


def test_a_lone_player_gets_the_expert_a_clock_and_no_hint(ana):
    match = rated(ana, players=3, wait_seconds=0, level="beginner")
    assert ([seat["bot"] for seat in match["seats"]], match["turn_seconds"]) == ([None, *EXPERTS[:2]], 60)
    assert "rated" in refused(ana.command(match, "hint", turn=1), 403, "hints_unavailable")["detail"]


def test_nobody_chooses_their_company_at_a_rated_table(http, ana, bogdan):
    match = rated(ana, players=4)
    assert (bogdan.see(match)["code"], ok(http.get("/lobby?rules=any"))["results"]) == (None, [])
    refused(bogdan.post("/matches/join", code=match["code"]), 403, "rated_table")
    refused(ana.command(match, "seat", seat=2), 403, "rated_table")
    assert ana.join(match)["you"]["seat"] == 0
    seats = ok(ana.command(match, "start", level="beginner"))["seats"]
    assert [seat["bot"] for seat in seats] == [None, *EXPERTS]
    assert [(each["rated"], each["you"]) for each in ok(http.get("/lobby"))["results"]] == [(True, None)]


def test_only_a_quick_match_with_the_default_rules_can_be_rated(ana):
    other_rules = ana.post("/quick-match", rated=True, rules={"preset": "sedma"})
    assert refused(other_rules, 400, "invalid")["errors"][0]["field"] == "rules"
    assert refused(ana.post("/matches", rated=True), 400, "invalid")["errors"][0]["field"] == "rated"
    assert rated(ana, rules={"preset": "septica"})["rated"]


def test_people_and_programs_rated_and_unrated_are_four_queues(http):
    def everyone():
        callers = [(make(http), wish) for make in (Person, program) for wish in (True, False)]
        return [rated(caller, rated=wish) for caller, wish in callers]

    first, second = everyone(), everyone()
    assert len({match["id"] for match in first}) == 4
    assert [match["id"] for match in second] == [match["id"] for match in first]
    assert [match["seats"][1]["player"]["kind"] for match in second] == ["person", "person", "bot", "bot"]


def test_a_kind_is_one_of_two_and_never_changes(http):
    refused(http.post("/players", json={"kind": "robot"}), 400, "invalid")
    refused(program(http).request("PATCH", "/players/me", json={"kind": "person"}), 400, "invalid")


def test_of_several_tables_the_nearest_in_rating_is_joined(http, monkeypatch):
    strong, weak, also_strong, also_weak = (Person(http) for _ in range(4))
    beat(strong, weak)
    beat(also_strong, also_weak)
    with monkeypatch.context() as nobody_online:
        nobody_online.setattr(presence, "online_among", lambda pairs: set())
        tables = [rated(strong)["id"], rated(weak)["id"]]
    assert [rated(also_weak)["id"], rated(also_strong)["id"]] == tables[::-1]


@pytest.mark.parametrize("how", ["resign", "leave"])
def test_giving_up_before_a_move_is_a_loss_but_leaving_the_queue_is_not(ana, how):
    ok(ana.command(rated(ana), "leave"))
    assert ratings_of(ana) == []
    assert ok(ana.command(rated(ana, wait_seconds=0), how))["you"]["rating_change"] == -56


def test_an_operators_abandonment_rates_only_who_was_away(http):
    people = [Person(http) for _ in range(3)]
    match = {"id": everyone_has_moved([person.id for person in people]).setup.id}
    ok(people[2].command(match, "leave"))
    clocks.abandon(match["id"])
    clocks.abandon(everyone_has_moved([person.id for person in people]).setup.id)
    assert [person.see(match)["you"]["rating_change"] for person in people] == [None, None, -53]
    assert ([len(ratings_of(person)) for person in people], RatedMatch.objects.count()) == ([0, 0, 1], 1)
    assert verify()[0]


def test_a_result_whose_rating_fails_is_not_stored(ana, bogdan, monkeypatch):
    match = {"id": everyone_has_moved([ana.id, bogdan.id]).setup.id}
    with monkeypatch.context() as broken:
        broken.setattr(services, "save", lambda rows: 1 / 0)
        assert ana.command(match, "resign").status_code == 500
    assert (ana.see(match)["status"], RatedMatch.objects.count()) == ("playing", 0)
    assert ok(ana.command(match, "resign"))["you"]["rating_change"] == -80
