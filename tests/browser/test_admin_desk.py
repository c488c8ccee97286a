"""A support desk's day in the admin, on a phone. The tests share a server whose only superuser is Maria."""

import re
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.operating import PASSWORD, add_superuser, fits, follow, log_in, sees, submit
from tests.browser.playing import DESKTOP, address, choose, press
from tests.support.apps import Club, receiver
from tests.support.client import Person, connect, ok, on_turn, refused, seat_people
from tests.support.processes import ROOT
from tests.support.servers import Cluster, EmbeddedServer


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    with EmbeddedServer(tmp_path_factory.mktemp("desk")) as running:
        add_superuser(running, "maria")
        yield running


@pytest.fixture
def api(desk):
    with connect(desk.url) as http:
        yield http


@pytest.fixture
def page(desk, open_page):
    page = open_page(f"{desk.url}/admin/", hurry=False)
    log_in(page)
    return page


def visit(page, path):
    page.goto(re.sub("/admin/.*", f"/admin/{path}", page.url))


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def shown_app(page, api):
    key = page.get_by_text("sep_app_").inner_text()
    return Club(api, {"id": "", "key": key, "webhook_secret": ""})


def add_app(page, api, name, webhook=""):
    visit(page, "games/app/add/")
    page.get_by_label("Name").fill(name)
    page.get_by_label("Webhook:").fill(webhook)
    submit(page, "Save")
    return shown_app(page, api)


def open_app(page, name):
    visit(page, "games/app/")
    follow(page, name)


def reload_until(page, locator):
    for _ in range(120):
        if locator.count():
            return
        page.wait_for_timeout(250)
        page.reload()
    expect(locator.first).to_be_visible()


def test_the_overview_with_the_worker_stopped(tmp_path, postgres, redis, open_page, axe):
    with (
        Cluster(tmp_path, postgres.new_database(), redis.url, webs=1) as cluster,
        connect(cluster.webs[0].url) as http,
    ):
        add_superuser(cluster, "maria")
        page = open_page(f"{cluster.webs[0].url}/admin/", hurry=False)
        log_in(page)
        sees(page, "The server is well.")
        cluster.workers[0].kill()
        ana = Person(http)
        for _ in range(3):
            match = ana.create(bots=[{"level": "beginner"}], turn_seconds=None)
            if match["you"]["legal_moves"]:
                ana.move(match)
        reload_until(page, page.get_by_text("No worker is making progress."))
        sees(page, "Start or restart “septica worker”.")
        sees(page, "Matches that have waited over 5 s for the server: 3.")
        expect(page.get_by_role("link", name="3 Overdue matches")).to_be_in_viewport()
        expect(page.get_by_text("3 today, 0 yesterday")).to_be_visible()
        axe(page)
        assert fits(page)
        follow(page, "3 Overdue matches")
        expect(page.get_by_text("overdue", exact=True)).to_have_count(3)


def test_a_report_from_the_players_tap_to_the_end_of_the_ban(desk, api, page, open_page, axe, forgive):
    forgive("401")
    ana, rude = Person(api), Person(api, "Nesimțitul")
    match = rude.join(ana.create(turn_seconds=None))
    anas = open_page(address(desk, match), person=ana)
    press(anas, "Nesimțitul: profile, block or report")
    press(anas, "Report")
    choose(anas, "What is wrong?", "Offensive name")
    anas.get_by_label("What happened?").fill("Look at <b>this</b> name.")
    press(anas, "Send the report")
    sees(anas, "The operator has your report.")
    anas.close()
    rudes = open_page(desk.url, person=rude, timezone_id="UTC")
    ok(rude.request("PATCH", "/players/me", json={"name": "Îngeraș"}))

    page.reload()
    follow(page, "1 Open reports", "Nesimțitul")
    sees(page, "Nesimțitul")
    sees(page, "Îngeraș")
    sees(page, "Look at <b>this</b> name.")
    expect(page.get_by_role("heading", name="Event 3 of 3")).to_be_visible()
    axe(page)
    assert fits(page)
    follow(page, "Ban the player")
    until = datetime.now(UTC) + timedelta(seconds=12)
    until += timedelta(seconds=not until.second)
    page.get_by_label("How long").select_option("until the time below")
    page.get_by_label("Until (UTC)").fill(f"{until:%Y-%m-%dT%H:%M:%S}")
    page.get_by_label("Reason").fill("An insulting name.")
    submit(page, "Ban the player")
    sees(page, f"Banned the player until {until:%Y-%m-%d %H:%M} UTC. The report is closed.")

    rudes.goto(f"{desk.url}/#/matches")
    told = f"has banned your profile. The ban ends: {until:%B} {until.day}, {until.year} at "
    sees(rudes, f"{told}{until.hour % 12 or 12}:{until:%M %p}")

    # The page tries again by itself, and keeps the token meanwhile.
    expect(rudes.get_by_role("heading", name="Your matches")).to_be_in_viewport(timeout=40_000)
    press(rudes, "Back")
    expect(rudes.get_by_role("button", name="Îngeraș", exact=True)).to_be_in_viewport()
    page.reload()
    sees(page, "has played")


def test_what_an_action_on_a_match_says_is_seen(api, page):
    _, match = seat_people(api, 2, turn_seconds=None)
    visit(page, f"games/match/{match['id']}/?at=2#replay")
    submit(page, "Verify the log")
    sees(page, "The log follows the rules")
    submit(page, "Queue the turn again")
    sees(page, "No action of the server's is due")
    follow(page, "Abandon the match")
    submit(page, "Abandon the match")
    sees(page, "The match is abandoned.")
    expect(page.get_by_role("heading", name="Event 2 of 4")).to_be_visible()

    visit(page, "")
    recent = page.get_by_role("row", name="Abandoned the match.")
    expect(recent.get_by_role("link", name="Match: Player 0, Player 1")).to_be_visible()


def test_reloading_the_page_with_a_new_key_does_nothing_twice(api, page):
    first = add_app(page, api, "Reloaded")
    page.reload()
    sees(page, "this app has already been added")
    follow(page, "Replace the key")
    sees(page, "The old key stops working at once")
    ok(first.api.get("/app/notices"))
    page.get_by_role("button", name="Replace the key").dblclick()
    second = shown_app(page, api)
    page.reload()
    sees(page, "the key has already been replaced")
    ok(second.api.get("/app/notices"))
    refused(first.api.get("/app/notices"), 401, "unauthenticated")
    visit(page, "games/app/")
    expect(page.get_by_role("link", name="Reloaded")).to_have_count(1)


def test_a_group_gets_the_documented_permissions_and_a_refusal_names_the_right_one(
    desk, page, open_page, forgive
):
    forgive("403")
    visit(page, "auth/group/add/")
    documented = set(re.findall(r"`((?:view|add|change|delete)_\w+)`", (ROOT / "docs/admin.md").read_text()))
    assert "change_app" in documented
    for codename in documented:
        expect(page.get_by_label(f"({codename})")).to_be_visible()
    page.get_by_role("textbox", name="Name:").fill("Integrators")
    page.get_by_label("(view_app)").check()
    submit(page, "Save")
    visit(page, "games/operator/add/")
    page.get_by_label("Username").fill("ion")
    for label in ("Password:", "Password confirmation:"):
        page.get_by_label(label).fill(PASSWORD)
    submit(page, "Save")
    page.get_by_label("Staff status").check()
    submit(page, "Save and continue editing")

    ions = open_page(f"{desk.url}/admin/games/app/", hurry=False)
    log_in(ions, "ion")
    sees(ions, "This page needs the permission view_app.")
    page.get_by_label("Integrators").check()
    submit(page, "Save")
    ions.reload()
    sees(ions, "Select app to view")


def test_a_disabled_app_stays_disabled_and_its_deliveries_tell_the_truth(api, page):
    page.set_viewport_size(DESKTOP)
    with receiver() as hook:
        hook.status = 500
        member = add_app(page, api, "Flaky", hook.url).member("a")
        ok(member.command(member.create(), "leave"))
        open_app(page, "Flaky")
        older = another_tab(page)
        follow(page, "Deliveries")
        deliveries = page.url
        reload_until(page, page.get_by_text("The answer was 500."))
        hook.status = 200
        reload_until(page, page.get_by_role("cell", name="delivered"))
        expect(page.get_by_text("The answer was 500.")).to_have_count(0)

    open_app(page, "Flaky")
    page.get_by_label("Disabled").check()
    submit(page, "Save")
    older.get_by_label("Name").fill("Flaky club")
    submit(older, "Save")
    row = older.get_by_role("row", name="Flaky club")
    expect(row.get_by_role("cell", name="disabled")).to_be_in_viewport()
    expect(row.get_by_role("img")).to_have_count(0)

    page.goto(deliveries)
    page.get_by_label("Select this object").first.check()
    page.get_by_label("Action:").select_option("Send again")
    submit(page, "Go")
    sees(page, "Nothing will be sent to Flaky club, because the app is disabled.")


def test_a_form_from_before_a_login_says_that_nothing_was_done(api, page):
    club = add_app(page, api, "Expiring")
    open_app(page, "Expiring")
    older = another_tab(page)
    page.context.clear_cookies(name="sessionid")
    page.get_by_label("Disabled").check()
    submit(page, "Save")
    log_in(page)
    sees(page, "Nothing was done, because your login had expired.")
    expect(page.get_by_label("Name")).to_have_value("Expiring")

    older.get_by_label("Disabled").check()
    submit(older, "Save")
    sees(older, "Nothing was done, because that page was opened before your latest login.")
    expect(older.get_by_label("Disabled")).not_to_be_checked()
    ok(club.api.get("/app/notices"))


def test_the_only_superuser_cannot_lock_themselves_out(page):
    follow(page, "Operators", "maria")
    page.get_by_label("Staff status").uncheck()
    submit(page, "Save")
    sees(page, "This is the only superuser who can log in.")
    visit(page, "")
    sees(page, "What needs you")


def test_the_replay_names_sedmas_last_point_and_a_kick_and_an_unknown_match_is_a_page(
    api, page, axe, forgive
):
    host, removed = Person(api, "Hanka"), Person(api, "Radek")
    match = removed.join(host.create(players=3, hosted=True))
    ok(host.command(match, "kick", seat=1))
    visit(page, f"games/match/{match['id']}/#replay")
    sees(page, re.compile("The host removes .Radek. from seat 1"))

    people, match = seat_people(api, 2, rules={"preset": "sedma"}, turn_seconds=None)
    while not match["results"]:
        person, match = on_turn(people, match)
        match = person.move(match)
    ended = next(event["seq"] for event in people[0].events(match) if event["type"] == "game_ended")
    visit(page, f"games/match/{match['id']}/?at={ended - 2}#replay")
    expect(page.locator(".picture")).not_to_contain_text("last trick")
    page.keyboard.press("ArrowRight")
    sees(page, re.compile(r"takes the trick, \d points? and 1 more for the last trick"))
    sees(page, re.compile(r"took the trick: \d points? and 1 more for the last trick"))

    forgive("404")
    visit(page, f"games/match/{uuid4()}/")
    sees(page, "No match has the id")
    axe(page)
    press(page, "Go to the overview")
    sees(page, "What needs you")
