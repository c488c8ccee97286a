import uuid
from datetime import timedelta

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import F

from games.models import Invitation, Match
from tests.support.client import Person, ok, refused, seat_people
from tests.support.worker import play_on


def invited(match):
    return [seat["invited"] and seat["invited"]["name"] for seat in match["seats"]]


@pytest.fixture
def match(ana, bogdan):
    return ana.create(invite=[{"player": bogdan.id}])


def test_the_seat_is_kept_and_joining_accepts(http, bogdan, match):
    seen = bogdan.see(match)
    assert (invited(seen), seen["code"], seen["you"], seen["status"]) == (
        [None, "Bogdan"],
        match["code"],
        None,
        "waiting",
    )
    assert ok(bogdan.get("/matches"))["results"] == []
    stranger = Person(http)
    refused(stranger.post("/matches/join", code=match["code"]), 409, "match_full")
    refused(stranger.post("/matches/join", code=match["code"], seat=1), 409, "match_full")
    joined = bogdan.join(match)
    assert (joined["status"], invited(joined)) == ("playing", [None, None])
    refused(bogdan.command(match, "decline"), 409, "not_invited")
    assert not Invitation.objects.exists()


def test_declining_frees_the_seat_for_good(http, ana, bogdan, match):
    assert invited(ok(bogdan.command(match, "decline"))) == [None, None]
    assert ana.events(match)[-1]["type"] == "declined"
    refused(bogdan.command(match, "decline"), 404, "not_found")
    refused(bogdan.post("/matches/join", code=match["code"]), 409, "declined")
    assert Person(http).join(match)["status"] == "playing"
    call_command("verify")


def test_starting_gives_the_seat_to_a_computer(ana, bogdan, match):
    assert ok(ana.command(match, "start"))["seats"][1]["bot"]
    refused(bogdan.get(f"/matches/{match['id']}"), 404, "not_found")


def test_taking_another_seat_frees_the_kept_one(ana, bogdan):
    match = ana.create(players=4, invite=[{"player": bogdan.id, "seat": 0}], bots=[{}])
    assert (match["you"]["seat"], invited(match)) == (1, ["Bogdan", None, None, None])
    assert invited(bogdan.join(match, seat=3)) == [None] * 4


def test_deleting_a_player_declines_for_them(ana, bogdan, match):
    bogdan.request("DELETE", "/players/me")
    assert invited(ana.see(match)) == [None, None]


def test_a_wrong_invitation_is_named_and_makes_no_match(ana, bogdan):
    for invite, field in (
        ([{"player": ana.id}], "invite[0].player"),
        ([{"player": "Bogdan"}], "invite[0].player"),
        ([{"player": bogdan.id}, {"player": str(uuid.uuid4())}], "invite[1].player"),
        ([{"player": bogdan.id}, {"player": bogdan.id}], "invite[1].player"),
        ([{"player": bogdan.id, "seat": 4}], "invite[0].seat"),
        ([{"player": bogdan.id, "seat": 1}], "invite[0].seat"),
        ([{"player": bogdan.id}] * 3, "invite"),
    ):
        response = ana.post("/matches", players=4, bots=[{"seat": 1}], invite=invite)
        assert refused(response, 400, "invalid")["errors"][0]["field"] == field
    assert (
        ok(bogdan.request("PATCH", "/players/me", json={"accepts_invitations": False}))["accepts_invitations"]
        is False
    )
    refused(ana.post("/matches", invite=[{"player": bogdan.id}]), 403, "invitations_closed")
    assert not Match.objects.exists()


@pytest.mark.parametrize("limit", ["invitations", "waiting_invitations"])
def test_invitations_are_limited(ana, bogdan, match, settings, limit):
    if limit == "invitations":
        settings.RATES = {**settings.RATES, "invitations": (1, 60)}
    else:
        settings.MAX_WAITING_INVITATIONS = 1
    assert (
        refused(ana.post("/matches", invite=[{"player": bogdan.id}]), 429, "rate_limited")["limit"] == limit
    )


def test_a_key_covers_the_invitations(ana, bogdan):
    def make(**body):
        return ana.request("POST", "/matches", {"Idempotency-Key": "k"}, json=body)

    first = ok(make(invite=[{"player": bogdan.id}]), 201)
    assert ok(make(invite=[{"player": bogdan.id}], hosted=False), 201) == first
    refused(make(), 409, "idempotency_conflict")


def test_a_started_public_table_can_be_watched_from_its_code(http, ana):
    for visibility in ("public", "private"):
        _, match = seat_people(http, 2, visibility=visibility)
        problem = refused(ana.get(f"/invitations/{match['code']}"), 409, "match_full")
        assert problem.get("match_id") == (match["id"] if visibility == "public" else None)


def test_a_rematch_that_asks_waits_for_everyone(http):
    people, match = seat_people(http, 3, players=4, bots=[{"seat": 3}], hosted=True)
    play_on(people, match)
    offer = ok(people[1].command(match, "rematch", ask=True))
    assert (offer["status"], offer["host"], invited(offer)) == (
        "waiting",
        1,
        ["Player 0", None, "Player 2", None],
    )
    assert ok(people[0].command(match, "rematch"))["status"] == "waiting"
    assert people[2].join(offer)["status"] == "playing"
    assert [person.see(offer)["you"]["seat"] for person in people] == [0, 1, 2]
    call_command("verify")


def test_someone_closed_to_invitations_is_not_asked_but_can_take_their_seat(http):
    people, match = seat_people(http, 3)
    play_on(people, match)
    for person in people[1:]:
        ok(person.request("PATCH", "/players/me", json={"accepts_invitations": False}))
    assert invited(ok(people[0].command(match, "rematch", ask=True))) == [None] * 3
    assert ok(people[2].command(match, "rematch"))["you"]["seat"] == 2


def test_someone_closed_to_invitations_can_see_and_accept_a_private_rematch(http):
    (ana, bogdan), match = seat_people(http, 2)
    ok(ana.command(match, "resign"))
    ok(bogdan.request("PATCH", "/players/me", json={"accepts_invitations": False}))
    offer = ok(ana.command(match, "rematch", ask=True))
    assert ok(bogdan.get("/inbox"))["invitations"] == []
    assert (bogdan.see(offer)["status"], offer["rematch_of"]) == ("waiting", match["id"])
    refused(Person(http).get(f"/matches/{offer['id']}"), 404, "not_found")
    assert ok(bogdan.command(match, "rematch", ask=True))["status"] == "playing"


DAY = 24 * 3600


@pytest.mark.parametrize(("turn_seconds", "days"), [(None, 7), (DAY, 7), (3600, 1)])
def test_an_invitation_to_a_slow_match_waits_for_a_week(ana, bogdan, wait, turn_seconds, days):
    match = ana.create(invite=[{"player": bogdan.id}], turn_seconds=turn_seconds)
    wait(days * DAY - 1)
    assert [each["id"] for each in ok(bogdan.get("/inbox"))["invitations"]] == [match["id"]]
    wait(1)
    assert ana.see(match)["end_reason"] == "expired"


def test_a_late_refusal_leaves_the_table_open_for_a_day(ana, bogdan, wait):
    match = ana.create(invite=[{"player": bogdan.id}], turn_seconds=None)
    wait(3 * DAY)
    ok(bogdan.command(match, "decline"))
    wait(DAY - 1)
    assert ana.see(match)["status"] == "waiting"
    wait(1)
    assert ana.see(match)["end_reason"] == "expired"


def test_the_upgrade_gives_waiting_invitations_their_week(ana, bogdan):
    for turn_seconds in (None, DAY, 60):
        ana.create(invite=[{"player": bogdan.id}], turn_seconds=turn_seconds)
    ana.create(turn_seconds=None)
    Match.objects.update(due_at=F("changed_at") + timedelta(days=1))
    with pytest.raises(CommandError):
        call_command("verify")
    graph = MigrationLoader(connection).graph
    (migration,) = (
        each for (_, name), each in graph.nodes.items() if name.endswith("invitations_wait_a_week")
    )
    migration.operations[0].code(apps, connection.schema_editor())
    call_command("verify")


@pytest.mark.parametrize("pruned", [False, True])
def test_an_abandoned_rematch_is_followed_by_a_new_one(http, pruned):
    (ana, bogdan), match = seat_people(http, 2)
    play_on([ana, bogdan], match)
    first = ok(ana.command(match, "rematch", ask=True))
    assert ok(ana.command(first, "leave"))["status"] == "abandoned"
    if pruned:
        call_command("prune", days=0)
    second = ok(bogdan.command(match, "rematch", ask=True))
    assert first["id"] != second["id"] == ana.see(match)["rematch_id"]
    assert ok(ana.command(match, "rematch"))["status"] == "playing"
    call_command("verify")


def test_nobody_can_be_seated_in_rematch_after_rematch(http, settings):
    settings.RATES = {**settings.RATES, "invitations": (2, 60)}
    (ana, bogdan), match = seat_people(http, 2)
    for _ in range(2):
        ok(ana.command(match, "resign"))
        match = ok(ana.command(match, "rematch"))
    ok(ana.command(match, "resign"))
    assert refused(ana.command(match, "rematch"), 429, "rate_limited")["limit"] == "invitations"
    ok(bogdan.request("PATCH", "/players/me", json={"accepts_invitations": False}))
    assert ok(ana.command(match, "rematch"))["seats"][1]["player"] is None


def test_a_match_says_who_cannot_join_it(http, ana, bogdan):
    carmen = Person(http)
    match = carmen.join(
        ana.create(players=4, hosted=True, visibility="public", invite=[{"player": bogdan.id}])
    )
    ok(bogdan.command(match, "decline"))
    ok(ana.command(match, "kick", seat=match["you"]["seat"]))
    for person, status, code in ((bogdan, 409, "declined"), (carmen, 403, "kicked")):
        assert ok(person.get("/lobby"))["results"][0]["join_refusal"] == code
        assert person.update(match)["match"]["join_refusal"] == code
        refused(person.post("/matches/join", code=match["code"]), status, code)
    assert [person.see(match)["join_refusal"] for person in (ana, Person(http))] == [None, None]


def test_declining_a_rematch_is_undone_by_asking_for_one(ana, bogdan):
    match = bogdan.join(ana.create())
    ok(bogdan.command(match, "resign"))
    rematch = ok(ana.command(match, "rematch", ask=True))
    ok(bogdan.command(rematch, "decline"))
    refused(bogdan.post("/matches/join", code=rematch["code"]), 409, "declined")

    accepted = ok(bogdan.command(match, "rematch", ask=True))

    assert (accepted["id"], accepted["status"], accepted["you"]["seat"]) == (rematch["id"], "playing", 1)
    call_command("verify")


def test_someone_whom_the_host_has_blocked_cannot_undo_declining(ana, bogdan):
    match = bogdan.join(ana.create(hosted=True))
    ok(bogdan.command(match, "resign"))
    ok(bogdan.command(ok(ana.command(match, "rematch", ask=True)), "decline"))
    assert ana.request("PUT", f"/players/me/blocks/{bogdan.id}").status_code == 204
    refused(bogdan.command(match, "rematch", ask=True), 409, "match_full")
