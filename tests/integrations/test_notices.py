import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import call_command
from django.db import connections

from games.infrastructure import sql
from games.integrations import notices
from games.matches.services import seating
from games.models import App, Notice, Push
from tests.support.apps import Club
from tests.support.client import ok, refused, seat_people
from tests.support.worker import play_on


def test_an_app_hears_of_the_start_each_of_its_turns_and_the_end(club, rival, ana):
    ours, theirs = club.member("a"), rival.member("b")
    match = theirs.join(ours.join(ana.create(players=3, target=1)))
    over = play_on([ana, ours, theirs], match)
    moves = [event for event in ana.events(match) if event["type"] == "move_made"]
    for app, external_id, seat in ((club, "a", 1), (rival, "b", 2)):
        turns = [("your_turn", external_id)] * sum(move["seat"] == seat for move in moves)
        heard = app.notices()
        assert [(each["type"], each["external_id"]) for each in heard] == [
            ("match_started", None),
            *turns,
            ("match_ended", None),
        ]
        assert {each["match_id"] for each in heard} == {match["id"]}
        assert heard[-1]["seq"] == over["seq"]
        assert all(ana.see(match, at=each["seq"])["turn"]["seat"] == seat for each in heard[1:-1])


def test_a_table_with_no_app_and_no_subscriber_writes_nothing_more(http, club):
    play_on(*seat_people(http, 2, target=1))
    assert (Notice.objects.count(), Push.objects.count()) == (0, 0)


def test_pages_follow_on_and_a_foreign_cursor_is_refused(club, monkeypatch):
    member = club.member("a")
    play_on([member], club.seat("a", None, target=1))
    monkeypatch.setattr(notices, "PAGE", 3)
    paged = club.notices()
    assert [each["id"] for each in paged] == [str(row.public_id) for row in Notice.objects.order_by("id")]
    for cursor in (len(paged) + 1, "x"):
        assert (
            refused(club.api.get("/app/notices", after=cursor), 400, "invalid")["errors"][0]["field"]
            == "after"
        )


def test_notices_are_kept_for_seven_days(club, wait):
    club.member("a").create(bots=[{}])
    for seconds, kept in ((7 * 24 * 3600, True), (1, False)):
        wait(seconds, work=False)
        notices.forget_old()
        assert bool(club.notices()) == kept


# SQLite has one writer at a time, so the race cannot arise there.
@pytest.mark.postgresql_only
def test_a_notice_that_commits_late_is_not_skipped(club):
    members = [club.member(name) for name in "ab"]
    slow, quick = club.seat("a", None), club.seat("b", None)
    start = ok(club.api.get("/app/notices"))["cursor"]
    written, may_commit = threading.Event(), threading.Event()

    def resign_slowly():
        with sql.atomic():
            seating.resign(members[0].id, slow["id"])
            written.set()
            may_commit.wait(30)
        connections.close_all()

    with ThreadPoolExecutor() as pool:
        resigning = pool.submit(resign_slowly)
        written.wait(30)
        ok(members[1].command(quick, "resign"))
        first = ok(club.api.get("/app/notices", after=start))
        may_commit.set()
        resigning.result()
    rest = ok(club.api.get("/app/notices", after=first["cursor"]))
    heard = [notice["match_id"] for notice in (*first["notices"], *rest["notices"])]
    assert sorted(heard) == sorted([slow["id"], quick["id"]])


def heard(app, *left_out):
    return [(each["type"], each["external_id"]) for each in app.notices() if each["type"] not in left_out]


def test_only_an_app_that_asked_hears_of_seats_and_rematches(http, rival, ana, capsys):
    call_command("app", "create", "Keen", notices="all")
    keen = Club(http, json.loads(capsys.readouterr().out))
    first, second, theirs = keen.member("a"), keen.member("b"), rival.member("c")
    match = ana.create(players=3, target=1, invite=[{"player": first.id}, {"player": second.id}])
    ok(second.command(match, "decline"))
    first.join(match)
    theirs.join(match)
    ok(first.command(match, "leave"))
    first.join(match)
    play_on([ana, first, theirs], match)
    ok(theirs.command(match, "rematch", ask=True))

    changed = [("seat_changed", name) for name in "abba"]
    assert heard(keen, "your_turn") == [
        *changed,
        ("match_started", None),
        ("seat_changed", "a"),
        ("seat_changed", "a"),
        ("match_ended", None),
        ("rematch_offered", None),
        ("seat_changed", "a"),
    ]
    assert heard(rival, "your_turn") == [("match_started", None), ("match_ended", None)]
    for notice in keen.notices():
        keen.api.see({"id": notice["match_id"]})
        assert notice["tournament_id"] is None


def test_a_rematch_names_the_member_who_offered_it(club):
    App.objects.update(all_notices=True)
    member = club.member("a")
    ok(member.command(play_on([member], club.seat("a", None, target=1)), "rematch"))
    assert ("rematch_offered", "a") in heard(club)
