import pytest

from games.models import Match
from tests.support.client import Person, at_once, ok, refused, seat_people
from tests.support.worker import play_on, run_tasks


def occupants(match):
    return [(seat["player"] or {}).get("name") or (seat["bot"] or {}).get("level") for seat in match["seats"]]


def test_the_defaults(ana):
    match = ana.create()
    assert (match["status"], match["players"], match["target"], match["visibility"]) == (
        "waiting",
        2,
        2,
        "private",
    )
    assert (match["turn_seconds"], match["game"], match["turn"], match["seq"]) == (60, None, None, 1)
    assert match["you"] == {
        "seat": 0,
        "hand": [],
        "legal_moves": [],
        "outcome": None,
        "rating_change": None,
        "outcome_if_left": None,
    }


def test_the_maker_takes_the_lowest_seat_that_no_bot_names(ana):
    match = ana.create(players=6, bots=[{"level": " Expert "}, {"seat": 0, "level": "beginner"}, {"seat": 2}])
    assert occupants(match) == ["beginner", "Ana", "medium", "expert", None, None]
    assert [seat["side"] for seat in match["seats"]] == [0, 1, 2, 0, 1, 2]


@pytest.mark.parametrize(
    ("body", "clock"),
    [({"bots": [{}]}, None), ({"turn_seconds": None}, None), ({"bots": [{}], "turn_seconds": 5}, 5)],
)
def test_a_lone_person_has_no_clock_unless_they_ask(ana, body, clock):
    assert ana.create(**body)["turn_seconds"] == clock


def test_an_idempotency_key_makes_one_match(ana, bogdan):
    def create(person, **body):
        return person.request("POST", "/matches", {"Idempotency-Key": "k"}, json=body)

    ids = {ok(response, 201)["id"] for response in at_once([lambda: create(ana, players=3)] * 8)}
    assert ids == {ok(create(ana, players=3, target=2), 201)["id"]}
    refused(create(ana, players=4), 409, "idempotency_conflict")
    assert ok(create(bogdan, players=3), 201)["id"] not in ids
    assert Match.objects.count() == 2


def test_a_code_is_read_as_typed_and_the_last_seat_starts_the_match(ana, bogdan):
    code = ana.create()["code"]
    match = ok(bogdan.post("/matches/join", code=f" {code[:4].lower()} – {code[4:]} "))
    assert (match["status"], len(match["you"]["hand"]), match["game"]["stock"]) == ("playing", 4, 24)
    assert bogdan.join(match, seat=0) == match


def test_friends_can_choose_to_be_partners(http, ana, bogdan):
    match = ana.create(players=4)
    preview = ok(bogdan.get(f"/invitations/{match['code'].lower()}"))
    assert (occupants(preview), preview["you"]) == (["Ana", None, None, None], None)
    refused(bogdan.post("/matches/join", code=match["code"], seat=0), 409, "seat_taken")
    assert refused(bogdan.post("/matches/join", code=match["code"], seat=4), 400, "invalid")["errors"]
    bogdan.join(match, seat=2)
    started = ok(bogdan.command(match, "start", level="beginner"))
    assert occupants(started) == ["Ana", "beginner", "Bogdan", "beginner"]
    assert ok(bogdan.command(match, "start", level="expert")) == started
    late = Person(http)
    refused(late.post("/matches/join", code=match["code"]), 409, "match_full")
    refused(late.get(f"/invitations/{match['code']}"), 409, "match_full")


@pytest.mark.parametrize("code", ["ZZZZZZZZ", "", "\0", "ș" * 500])
def test_an_unknown_code_is_not_found(ana, code):
    refused(ana.post("/matches/join", code=code), 404, "not_found")


def test_of_eight_racing_for_the_last_seat_one_gets_it(http, ana):
    code = ana.create()["code"]
    rivals = [Person(http) for _ in range(8)]
    answers = at_once([lambda rival=rival: rival.post("/matches/join", code=code) for rival in rivals])
    assert sorted(answer.json().get("code") == "match_full" for answer in answers) == [False] + [True] * 7
    assert sum(answer.status_code == 200 for answer in answers) == 1


def test_leaving_a_waiting_match_frees_the_seat_and_the_last_to_leave_abandons_it(ana, bogdan):
    match = bogdan.join(ana.create(players=3))
    left = ok(ana.command(match, "leave"))
    assert (occupants(left), left["you"], left["code"]) == ([None, "Bogdan", None], None, None)
    refused(ana.get(f"/matches/{match['id']}"), 404, "not_found")
    assert ok(ana.get("/matches"))["results"] == []
    assert ok(bogdan.command(match, "leave"))["status"] == "abandoned"


def test_the_computer_plays_for_someone_who_left_until_they_join_again(http):
    (ana, bogdan), match = seat_people(http, 2)
    seat = ok(ana.command(match, "leave"))["seats"][0]
    assert seat["player"]
    assert seat["bot"]
    play_on({1: bogdan}, match, done=lambda seen: seen["turn"]["number"] > 6)
    assert ana.join(match)["seats"][0]["bot"] is None
    events = ana.events(match)
    assert [event["reason"] for event in events if event["type"] == "control_changed"] == ["left", "returned"]
    assert {event["by"] for event in events if event["type"] == "move_made" and event["seat"] == 0} == {"bot"}


def test_a_match_that_everyone_left_is_abandoned(http):
    people, match = seat_people(http, 2)
    for person in people:
        match = ok(person.command(match, "leave"))
    run_tasks()
    assert (match["status"], match["turn"], match["winner"]) == ("abandoned", None, None)
    assert people[0].events(match)[-1]["type"] == "match_ended"
    refused(people[0].command(match, "reactions", reaction="wow"), 409, "match_not_playing")


def test_everyone_sees_a_reaction(http):
    (ana, bogdan), match = seat_people(http, 2)
    assert ok(bogdan.command(match, "reactions", reaction="HELLO"))["turn"] == match["turn"]
    assert ana.events(match)[-1].items() >= {"type": "reaction", "seat": 1, "reaction": "hello"}.items()
    refused(ana.command(match, "reactions", reaction="you fool"), 400, "invalid")
