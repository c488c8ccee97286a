"""Tickets, the spreadsheet, and waiting for a change."""

import asyncio
import csv
import io
import json

from django.db.backends.utils import CursorWrapper

from games.infrastructure.threads import in_thread
from games.live.hub import hub
from games.storage.readers import Reader
from games.tournaments import waiting
from tests.support.client import Person, at_once, connect, ok, refused
from tests.support.tournaments import Cup


def test_a_ticket_opens_one_tournament_and_its_matches_but_shows_no_code_or_hand(http, ana):
    cup, other = Cup(ana), Cup(ana)
    a, b = cup.enter("A", "B")
    ok(other.join(a))
    cup.start()
    cup.check_in(a)
    match = cup.check_in(b)
    made = ok(a.post(f"{cup.path}/ticket", spectator=True))
    ticket = {"ticket": made["ticket"]}
    seen = ok(http.get(made["url"]))
    assert (seen["id"], seen["code"], seen["you"]) == (cup.id, None, None)
    for what in ("entries", "pairings", "standings", "standings.csv"):
        assert http.get(f"{cup.path}/{what}", params=ticket).status_code == 200
    assert ok(http.get(f"/matches/{match['id']}", params=ticket))["you"] is None
    refused(http.get(other.path, params=ticket), 404, "not_found")
    organisers = {"ticket": ok(ana.post(f"{cup.path}/ticket"))["ticket"]}
    added = http.post(f"{cup.path}/entries", params=organisers, json={"members": [{"bot": {}}]})
    refused(added, 401, "unauthenticated")


def test_the_organiser_follows_a_private_table_and_shares_only_that_table(http, ana):
    cup = Cup(ana)
    cup.enter(*"ABCD")
    cup.start()
    shared, other = (f"/matches/{each['match_id']}" for each in cup.all("pairings"))
    for what in ("", "/events", "/presence"):
        ok(ana.get(shared + what))
    ticket = {"ticket": ok(ana.post(f"{shared}/ticket", spectator=True))["ticket"]}
    assert [http.get(path, params=ticket).status_code for path in (shared, other, cup.path)] == [
        200,
        404,
        404,
    ]


def test_a_ticket_streams_a_private_table_to_its_end(server):
    with connect(server.url) as http:
        cup = Cup(Person(http))
        cup.enter("A", "B")
        cup.start()
        pairing, ticket = cup.pairing_of("A"), ok(cup.command("ticket"))["ticket"]
        with http.stream(
            "GET", f"/matches/{pairing['match_id']}/stream", params={"ticket": ticket}
        ) as stream:
            updates = (json.loads(line[5:]) for line in stream.iter_lines() if line.startswith("data:"))
            assert next(updates)["match"]["status"] == "waiting"
            ok(cup.rule(pairing, "A"))
            assert next(updates)["match"]["end_reason"] == "organiser"


def test_an_apps_link_leads_an_entrant_to_its_tournament_and_others_to_the_entry_form(club):
    cup = Cup(club.api)
    club.member("in"), club.member("out")
    assert cup.add("in").is_success
    assert f"#/link/tournament/{cup.id}/" in club.link("in", tournament=cup.id)
    assert f"#/link/enter/{cup.code}/" in club.link("out", tournament=cup.id)


def test_an_apps_link_is_refused_if_the_member_could_neither_watch_nor_enter(ana, club):
    entrant, _ = club.member("in"), club.member("out")
    unseen, anas, ended = Cup(ana), Cup(ana), Cup(club.api)
    ok(anas.join(entrant))
    ok(ended.command("cancel"))
    for cup in (unseen, anas, ended):
        refused(club.api.post("/app/links", external_id="out", tournament=cup.id), 400, "invalid")


def test_names_stay_text_in_a_spreadsheet(ana):
    cells = {
        "Ștefan Țăranu": "Ștefan Țăranu",
        'Ion, zis "Șeptarul"': 'Ion, zis "Șeptarul"',
        "=1+1": "'=1+1",
        "+40 7": "'+40 7",
        "-A1": "'-A1",
        "@SUM(A1)": "'@SUM(A1)",
        "＝1+1": "'＝1+1",
        "007": "'007",
        "true": "'true",
        "Ana;=1+1": "Ana;'=1+1",
    }
    cup = Cup(ana, name='Cupa "Șeptică"')
    cup.enter(*cells)
    response = ana.get(f"{cup.path}/standings.csv")
    assert response.content.startswith(b"\xef\xbb\xbf")
    assert response.headers["Content-Disposition"] == 'attachment; filename="cupa-septica.csv"'
    rows = list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))
    assert [row["entry"] for row in rows] == [row["members"] for row in rows] == list(cells.values())
    assert (rows[0]["rank"], rows[0]["points"], rows[0]["withdrawn"]) == ("1", "0", "no")


def test_a_change_is_read_once_for_all_who_wait(ana, monkeypatch):
    cup = Cup(ana)
    people = cup.enter(*"ABCD")
    known, statements, execute = cup.see(), [], CursorWrapper.execute

    def counted(cursor, statement, *values):
        statements.append(statement)
        return execute(cursor, statement, *values)

    async def wait_for_the_start():
        async with hub.running():
            polls = [anext(waiting.long_poll(known, Reader(person.id), 30)) for person in people * 125]
            answers = asyncio.gather(*polls)
            await asyncio.sleep(0.05)
            await in_thread(lambda: cup.start() and monkeypatch.setattr(CursorWrapper, "execute", counted))
            return await answers

    answers = [json.loads(each) for each in asyncio.run(wait_for_the_start())]
    assert 0 < len([each for each in statements if "games_tournament" in each]) <= 4
    assert answers == [cup.see(person) for person in people] * 125
    assert all(answer["you"]["match_id"] for answer in answers)


def test_a_wait_ends_with_a_change_or_with_its_time(server):
    with connect(server.url) as http:
        ana = Person(http)
        cup = Cup(ana)
        before = cup.see()
        assert cup.see(version=before["version"], wait=1) == before
        *seen, _ = at_once(
            [*[lambda: cup.see(version=before["version"], wait=30)] * 3, lambda: cup.enter("A")]
        )
        assert [each["entries"] for each in seen] == [1, 1, 1]
        assert cup.see(version=before["version"], wait=30) == seen[0]
