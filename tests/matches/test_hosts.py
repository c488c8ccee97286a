from django.core.management import call_command

from tests.support.client import Person, ok, refused


def sitters(match):
    return [seat["player"] and seat["player"]["name"] for seat in match["seats"]]


def test_only_the_host_starts_and_kicks_and_the_kicked_stay_out(ana, bogdan):
    match = bogdan.join(ana.create(players=4, hosted=True, visibility="public"))
    assert match["host"] == 0
    refused(bogdan.command(match, "start"), 403, "not_host")
    refused(bogdan.command(match, "kick", seat=0), 403, "not_host")
    assert refused(ana.command(match, "kick", seat=0), 400, "invalid")["errors"][0]["field"] == "seat"
    kicked = ok(ana.command(match, "kick", seat=1))
    assert sitters(kicked) == ["Ana", None, None, None]
    assert ok(ana.command(match, "kick", seat=1)) == kicked
    assert ana.events(match)[-1]["reason"] == "kicked"
    refused(bogdan.post("/matches/join", code=match["code"]), 403, "kicked")
    assert ok(bogdan.get("/matches"))["results"] == []
    assert ok(ana.command(match, "start"))["status"] == "playing"
    refused(ana.command(match, "kick", seat=1), 409, "match_not_waiting")
    call_command("verify")


def test_at_a_table_with_no_host_anyone_starts_and_nobody_kicks(ana, bogdan):
    match = bogdan.join(ana.create(players=3))
    assert match["host"] is None
    refused(ana.command(match, "kick", seat=1), 403, "not_host")
    assert ok(bogdan.command(match, "start"))["status"] == "playing"


def test_the_host_keeps_the_role_in_another_seat_and_the_next_person_takes_it_over(http, ana, bogdan):
    match = Person(http, "Carmen").join(bogdan.join(ana.create(players=6, hosted=True), seat=4), seat=1)
    assert ok(ana.command(match, "seat", seat=3))["host"] == 3
    ok(ana.command(match, "leave"))
    assert bogdan.see(match)["host"] == 4
    assert ana.join(match)["host"] == 4


def test_the_host_can_remove_a_computer(ana):
    match = ana.create(players=3, hosted=True, bots=[{}])
    assert [seat["bot"] for seat in ok(ana.command(match, "kick", seat=1))["seats"]] == [None] * 3


def test_changing_seats_chooses_a_partner(ana, bogdan):
    match = bogdan.join(ana.create(players=4))
    refused(bogdan.command(match, "seat", seat=0), 409, "seat_taken")
    refused(bogdan.command(match, "seat", seat=4), 400, "invalid")
    moved = ok(bogdan.command(match, "seat", seat=2))
    assert (sitters(moved), moved["you"]["seat"]) == (["Ana", None, "Bogdan", None], 2)
    assert ok(bogdan.command(match, "seat", seat=2)) == moved
    ok(ana.command(match, "start"))
    refused(bogdan.command(match, "seat", seat=1), 409, "match_not_waiting")
    call_command("verify")


def test_a_host_who_starts_by_hand_can_remove_whoever_took_the_last_seat(http, ana, bogdan):
    match = ana.create(hosted=True, auto_start=False)
    assert Person(http).join(match)["status"] == "waiting"
    ok(ana.command(match, "kick", seat=1))
    full = bogdan.join(match)
    assert (full["status"], full["auto_start"]) == ("waiting", False)
    refused(bogdan.command(match, "start"), 403, "not_host")
    started = ok(ana.command(match, "start"))
    assert started["status"] == "playing"
    assert ok(ana.command(match, "start")) == started
    ok(ana.command(match, "resign"))
    assert ok(bogdan.command(match, "rematch"))["status"] == "playing"
    call_command("verify")


def test_only_a_hosted_table_can_wait_for_its_host(ana):
    assert (
        refused(ana.post("/matches", auto_start=False), 400, "invalid")["errors"][0]["field"] == "auto_start"
    )


def test_the_host_can_close_a_waiting_table(http, ana, bogdan):
    carmen = Person(http)
    match = bogdan.join(ana.create(players=3, hosted=True, invite=[{"player": carmen.id}]))
    refused(bogdan.command(match, "cancel"), 403, "not_host")
    closed = ok(ana.command(match, "cancel"))
    assert (closed["status"], closed["end_reason"]) == ("abandoned", "cancelled")
    assert [seat["outcome"] for seat in closed["seats"]] == [None] * 3
    assert ok(ana.command(match, "cancel")) == closed
    assert ok(carmen.get("/inbox"))["invitations"] == []
    refused(carmen.post("/matches/join", code=match["code"]), 409, "match_not_waiting")
    refused(ana.command(ana.create(hosted=True, bots=[{}]), "cancel"), 409, "match_not_waiting")
    call_command("verify")
