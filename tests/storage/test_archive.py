import multiprocessing
import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import CommandError, call_command
from django.db import connection, connections
from django.test import Client

from games.matches.services import packing
from games.models import Archive, Damage, Event, Match, Operator
from games.storage import archive_format, store
from tests.support.client import ok, refused, seat_people
from tests.support.worker import play_on, run_tasks

WEEK = 7 * 24 * 3600


@pytest.fixture
def table(http, wait):
    people, match = seat_people(http, 2, visibility="public")
    return people[0], play_on(people, match)


def pack_all(wait):
    wait(WEEK, work=False)
    while packing.pack_some():
        pass


def everything_shown(person, match):
    base, admin = f"/matches/{match['id']}", Client()
    paths = [
        base,
        f"{base}?at=9",
        f"{base}/record",
        f"{base}/stream",
        "/matches",
        "/players/me",
        "/players/me/records",
    ]
    paths += [f"{base}/events?after={after}" for after in (0, 5, match["seq"] - 1, match["seq"], 9999)]
    first = next(
        event for event in person.events(match) if event["type"] == "move_made" and event["seat"] == 0
    )
    answers = [
        *map(person.get, paths),
        person.command(match, "moves", turn=first["turn"], move=first["move"]),
    ]
    assert {answer.status_code for answer in answers} == {200}
    admin.force_login(Operator.objects.get_or_create(username="boss", is_staff=True, is_superuser=True)[0])
    page = admin.get(f"/admin/games/match/{match['id']}/", {"at": 9})
    return [answer.content for answer in answers], page.context["log"], page.context["standing"]


def test_a_packed_match_gives_the_same_bytes(table, wait, monkeypatch):
    monkeypatch.setattr(store, "EVENTS_PER_PAGE", 40)
    before = everything_shown(*table)
    wait(WEEK - 1, work=False)
    assert not packing.pack_some()
    pack_all(wait)
    assert (Event.objects.count(), Match.objects.get().snapshot) == (0, "")
    assert everything_shown(*table) == before
    call_command("verify")


def test_reactions_rematches_and_reviews_still_work_and_are_packed_in_their_turn(table, wait):
    ana, match = table
    log = ana.events(match)
    pack_all(wait)
    ok(ana.command(match, "reactions", reaction="good_game"))
    assert ok(ana.command(match, "rematch"))["status"] == "playing"
    assert ana.get(f"/matches/{match['id']}/review").status_code == 202
    run_tasks()
    assert ok(ana.get(f"/matches/{match['id']}/review"))["decisions"]
    longer = ana.events(match)
    assert (longer[:-2], [event["type"] for event in longer[-2:]]) == (log, ["reaction", "rematch_offered"])
    call_command("verify")
    pack_all(wait)
    assert (ana.events(match), Event.objects.filter(match=match["id"]).count()) == (longer, 0)
    assert Archive.objects.count() == 1
    call_command("verify")


def test_an_event_that_comes_while_it_is_being_packed_is_kept(table, monkeypatch):
    ana, match = table
    encode = archive_format.encode

    def interrupted(*arguments):
        ok(ana.command(match, "reactions", reaction="wow"))
        return encode(*arguments)

    monkeypatch.setattr(archive_format, "encode", interrupted)
    assert not packing.pack(match["id"])
    assert ana.events(match)[-1]["reaction"] == "wow"


def test_readers_miss_nothing_while_it_is_packed_again_and_again(table):
    ana, match = table

    def churn():
        for _ in range(15):
            ok(ana.command(match, "reactions", reaction="wow"))
            assert packing.pack(match["id"])
        connections.close_all()

    with ThreadPoolExecutor() as pool:
        churning = pool.submit(churn)
        while not churning.done():
            update = ana.update(match)
            assert [event["seq"] for event in update["events"]] == list(range(1, update["match"]["seq"] + 1))
        churning.result()


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("statement", ['DELETE FROM "games_event"', 'UPDATE "games_match"'])
def test_a_kill_while_packing_loses_nothing(table, statement):
    ana, match = table
    log = ana.events(match)

    def die_after(execute, sql, *rest):
        result = execute(sql, *rest)
        if sql.startswith(statement):
            os.kill(os.getpid(), signal.SIGKILL)
        return result

    def doomed():
        with connection.execute_wrapper(die_after):
            packing.pack(match["id"])

    connections.close_all()
    process = multiprocessing.get_context("fork").Process(target=doomed)
    process.start()
    process.join(60)
    assert (process.exitcode, Archive.objects.count(), ana.events(match)) == (-signal.SIGKILL, 0, log)
    call_command("verify")


@pytest.mark.parametrize("part", ["log", "setup"])
def test_a_damaged_match_is_flagged_and_left_as_it_is(table, wait, part):
    if part == "log":
        Event.objects.filter(seq=5).update(data="{}")
    else:
        Match.objects.update(options={"hosted": 5})
    pack_all(wait)
    assert (Archive.objects.count(), Damage.objects.count(), packing.pack_some()) == (0, 1, False)


def test_a_damaged_archive_is_found(table, wait):
    ana, match = table
    pack_all(wait)
    data = bytes(Archive.objects.get().data)
    Archive.objects.update(data=data[:200] + bytes([data[200] ^ 1]) + data[201:])
    refused(ana.get(f"/matches/{match['id']}"), 409, "match_damaged")
    with pytest.raises(CommandError):
        call_command("verify", rebuild=True)


def test_a_packed_match_that_nobody_played_is_pruned(ana, wait):
    ok(ana.command(ana.create(), "leave"))
    pack_all(wait)
    assert Archive.objects.exists()
    call_command("prune", days=1)
    assert (Match.objects.count(), Archive.objects.count()) == (0, 0)
