import re
import uuid

import pytest
from django.core.management import call_command

from games.engine.commands import Deal
from games.http.spec.examples import DECK
from games.models import Block
from games.players import services as players
from tests.support.client import Person, at_once, ok, refused, seat_people
from tests.support.worker import play_on


def block(person, other):
    assert person.request("PUT", f"/players/me/blocks/{other.id}").status_code == 204


def unblock(person, other):
    assert person.request("DELETE", f"/players/me/blocks/{other.id}").status_code == 204


def accept_invitations(person, accepts):
    ok(person.request("PATCH", "/players/me", json={"accepts_invitations": accepts}))


def invite(person, other):
    return person.post("/matches", invite=[{"player": other.id}])


def inbox(person):
    found = ok(person.get("/inbox"))
    return [match["id"] for match in (*found["turns"], *found["invitations"])]


def on_the_wire(response):
    headers = {name: value for name, value in response.headers.items() if name != "x-request-id"}
    return response.status_code, headers, response.content


def test_blocks_are_listed_newest_first_and_both_calls_are_safe_to_repeat(http, ana, bogdan):
    carmen = Person(http, "Carmen")
    for other in (bogdan, carmen, bogdan):
        block(ana, other)
    players.ban(carmen.id)
    first = ok(ana.get("/players/me/blocks", limit=1))
    second = ok(ana.get(first["next"]))
    listed = [each["player"] for each in (*first["results"], *second["results"])]
    assert [(each["id"], each["name"]) for each in listed] == [(carmen.id, None), (bogdan.id, "Bogdan")]
    assert (second["next"], ok(bogdan.get("/players/me/blocks"))["results"]) == (None, [])
    for _ in range(2):
        unblock(ana, bogdan)
    ok(invite(bogdan, ana), 201)


def test_a_wrong_block_is_refused(http, ana, bogdan, settings):
    refused(ana.request("PUT", f"/players/me/blocks/{ana.id}"), 400, "invalid")
    refused(ana.request("PUT", f"/players/me/blocks/{uuid.uuid4()}"), 404, "not_found")
    refused(ana.request("DELETE", "/players/me/blocks/nobody"), 404, "not_found")
    settings.MAX_BLOCKS = 1
    block(ana, bogdan)
    too_many = refused(ana.request("PUT", f"/players/me/blocks/{Person(http).id}"), 429, "rate_limited")
    assert (too_many["limit"], too_many["waiting_helps"], Block.objects.count()) == ("blocks", False, 1)
    block(ana, bogdan)


def test_deleting_a_player_deletes_their_blocks_both_ways(ana, bogdan):
    block(ana, bogdan)
    block(bogdan, ana)
    bogdan.request("DELETE", "/players/me")
    assert not Block.objects.exists()


def test_inviting_a_blocker_gives_the_same_bytes_as_when_their_invitations_are_off(http, ana, bogdan):
    accept_invitations(ana, False)
    when_off = invite(bogdan, ana)
    accept_invitations(ana, True)
    # The block declines this one, and the pause that follows must not show through.
    ok(invite(bogdan, ana), 201)
    block(ana, bogdan)
    assert on_the_wire(invite(bogdan, ana)) == on_the_wire(when_off)
    assert refused(when_off, 403, "invitations_closed")["player_id"] == ana.id
    ok(invite(Person(http), ana), 201)


@pytest.mark.parametrize("ask", [True, False])
@pytest.mark.parametrize("played", [True, False])
def test_rematching_a_blocker_gives_the_same_bytes_as_when_their_invitations_are_off(
    http, wait, fix_deal, ask, played
):
    fix_deal(Deal(DECK, "00" * 16, 0))
    ana, bogdan = Person(http, "Ana"), Person(http, "Bogdan")
    matches = [bogdan.join(ana.create(target=1)) for _ in range(2)]
    for match in matches:
        play_on([ana, bogdan], match) if played else ok(bogdan.command(match, "resign"))

    def rematch(match):
        response = bogdan.command(match, "rematch", ask=ask)
        made = ok(response)
        status, headers, body = on_the_wire(response)
        return made, (
            status,
            headers,
            re.sub(f"{made['id']}|{made['code']}|{match['id']}", "", body.decode()),
        )

    accept_invitations(ana, False)
    _, when_off = rematch(matches[0])
    accept_invitations(ana, True)
    block(ana, bogdan)
    made, when_blocked = rematch(matches[1])

    assert when_blocked == when_off
    assert made["id"] not in inbox(ana)
    assert not any(seat["player"] and not seat["away"] for seat in bogdan.see(made)["seats"][:1])
    call_command("verify")


def test_a_block_declines_only_that_players_invitations_and_rematches(http):
    (ana, bogdan), match = seat_people(http, 2, target=1)
    ok(ana.command(match, "resign"))
    carmen = Person(http, "Carmen")
    theirs = [ok(invite(bogdan, ana), 201), ok(bogdan.command(match, "rematch", ask=True))]
    # Bogdan sits at this table, but the invitation is Carmen's.
    other = carmen.create(players=3, invite=[{"player": ana.id}])
    bogdan.join(other)
    assert len(inbox(ana)) == 3
    block(ana, bogdan)
    assert inbox(ana) == [other["id"]]
    assert [bogdan.events(each)[-1]["type"] for each in theirs] == ["declined"] * 2
    call_command("verify")


@pytest.mark.postgresql_only
def test_no_invitation_slips_past_a_block_made_at_the_same_moment(http):
    for _ in range(10):
        ana, bogdan = Person(http), Person(http)
        at_once([lambda a=ana, b=bogdan: block(a, b), *[lambda a=ana, b=bogdan: invite(b, a)] * 2])
        assert inbox(ana) == []


def test_a_blockers_table_looks_full(http, ana, bogdan):
    full = Person(http).join(Person(http).create(hosted=True))
    table = ana.create(players=4, hosted=True)
    block(ana, bogdan)
    for ask in (
        lambda match: bogdan.post("/matches/join", code=match["code"]),
        lambda match: bogdan.post("/matches/join", code=match["code"], seat=0),
        lambda match: bogdan.get(f"/invitations/{match['code']}"),
    ):
        refused(ask(table), 409, "match_full")
        assert on_the_wire(ask(table)) == on_the_wire(ask(full))
    unblock(ana, bogdan)
    bogdan.join(table)


def test_a_block_takes_no_seat_away_and_does_not_undo_the_blockers_own_invitation(ana, bogdan):
    seated = bogdan.join(ana.create(players=3, hosted=True))
    block(ana, bogdan)
    assert bogdan.join(seated)["you"]["seat"] == 1
    assert bogdan.join(ana.create(hosted=True, invite=[{"player": bogdan.id}]))["status"] == "playing"


@pytest.mark.parametrize("rated", [False, True])
@pytest.mark.parametrize("blocker_waits", [False, True])
def test_only_a_rated_quick_match_pairs_a_blocked_player(ana, bogdan, rated, blocker_waits):
    block(ana, bogdan)
    people = (ana, bogdan) if blocker_waits else (bogdan, ana)
    first, second = (ok(each.post("/quick-match", wait_seconds=30, rated=rated)) for each in people)
    assert (first["id"] == second["id"]) is rated
