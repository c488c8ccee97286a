import pytest

from games.models import SentInvitation
from tests.support.client import Person, ok, refused
from tests.support.worker import run_sweeper_jobs


def invite(person, other, **settings):
    return person.post("/matches", invite=[{"player": other.id}], **settings)


def test_one_sender_has_three_invitations_waiting_and_keeps_nobody_else_out(http, ana, bogdan):
    matches = [ok(invite(bogdan, ana), 201) for _ in range(3)]
    problem = refused(invite(bogdan, ana), 429, "rate_limited")
    assert (problem["limit"], problem["waiting_helps"]) == ("sender_invitations", False)
    ok(invite(Person(http), ana), 201)
    ok(invite(bogdan, Person(http)), 201)
    ana.join(matches[0])
    ok(invite(bogdan, ana), 201)


@pytest.mark.parametrize("ending", ["decline", "kick", "start", "leave"])
def test_a_declined_or_withdrawn_invitation_is_followed_by_ten_minutes_of_quiet(http, wait, ending):
    ana, bogdan = Person(http), Person(http)
    match = ok(invite(bogdan, ana, hosted=True), 201)
    body = {"seat": 1} if ending == "kick" else {}
    ok((ana if ending == "decline" else bogdan).command(match, ending, **body))
    wait(599)
    run_sweeper_jobs()
    response = invite(bogdan, ana)
    problem = refused(response, 429, "rate_limited")
    assert (problem["limit"], problem["waiting_helps"]) == ("invitation_pause", True)
    assert response.headers["Retry-After"] == "1"
    ana.join(ok(invite(ana, bogdan), 201))
    wait(1)
    run_sweeper_jobs()
    assert not SentInvitation.objects.filter(sender=bogdan.id).exists()
    ok(invite(bogdan, ana), 201)


def test_an_invitation_that_expired_is_held_against_nobody(http, wait):
    ana, bogdan = Person(http), Person(http)
    matches = [ok(invite(bogdan, ana), 201) for _ in range(3)]
    wait(8 * 24 * 3600)
    assert {bogdan.see(match)["end_reason"] for match in matches} == {"expired"}
    ok(invite(bogdan, ana), 201)


def test_programs_and_rematches_are_exempt(http, ana, bogdan):
    program = Person(http, "Robot", kind="bot")
    ok(program.command(ok(invite(ana, program), 201), "decline"))
    for _ in range(4):
        ok(invite(ana, program), 201)

    played = [bogdan.join(ana.create()) for _ in range(5)]
    for match in played:
        ok(ana.command(match, "resign"))
    ok(bogdan.command(ok(ana.command(played[0], "rematch", ask=True)), "decline"))
    ok(bogdan.command(ok(invite(ana, bogdan), 201), "decline"))
    for match in played[1:]:
        assert ok(ana.command(match, "rematch", ask=True))["seats"][1]["invited"]["id"] == bogdan.id
