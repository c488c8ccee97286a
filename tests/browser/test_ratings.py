"""Rated matches, the ladder, and profiles."""

import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.playing import LEGAL, RESULT, address, choose, match_of, press
from tests.support.client import ok


def rated_duel(one, other):
    """A rated match of the two in which both have moved. Other tests' tables of two are not rated."""
    for person in (one, other):
        match = ok(person.post("/quick-match", rated=True, wait_seconds=60))
    while match["turn"]["number"] < 3:
        person = (one, other)[match["turn"]["seat"]]
        match = person.move(person.see(match))
    return match


@pytest.fixture(scope="module")
def rivals(someone):
    """Two who are on the ladder, the first with 7 wins to 3, and their last match."""
    ana, mihai = someone("Ana"), someone("Mihai")
    for loser in [ana] * 3 + [mihai] * 7:
        match = ok(loser.command(rated_duel(ana, mihai), "resign"))
    return ana, mihai, match


def test_the_switch_makes_a_rated_match_without_hints_and_is_remembered(server, open_page, axe):
    page = open_page(server.url)
    choose(page, "Players", "3")
    page.get_by_role("switch", name="Rated").check()
    axe(page)
    page.reload()

    press(page, "Quick match")
    press(page, "Start now")

    expect(page.locator(LEGAL).first).to_be_visible(timeout=60_000)
    assert match_of(page)["rated"]
    expect(page.get_by_role("button", name="Hint")).to_be_hidden()
    expect(page.locator('[data-place="s"] .caption')).to_have_text("1500")
    press(page, "Menu")
    press(page, "Resign")
    expect(page.get_by_role("dialog")).to_contain_text("It lowers your rating.")
    press(page, "Resign")
    expect(page.locator(RESULT)).to_be_visible()
    change = match_of(page)["you"]["rating_change"]
    expect(page.locator(".change")).to_have_text(f"Your rating: {1500 + change} (−{-change})")


def test_a_quick_match_takes_a_preset(server, open_page):
    page = open_page(server.url)
    page.get_by_label("Rules", exact=True).select_option("Sedma")

    press(page, "Quick match")
    press(page, "Start now")

    expect(page.locator(".terms")).to_contain_text("Sedma")


def test_the_result_shows_the_change_and_invites_the_opponent(server, open_page, rivals, axe):
    ana, mihai, match = rivals
    page = open_page(address(server, match), person=ana)
    expect(page.locator(".change")).to_contain_text(f"(+{ana.see(match)['you']['rating_change']})")
    press(page, "Players")
    axe(page)

    press(page, "Invite Mihai")
    expect(page.get_by_text("A seat is kept for Mihai")).to_be_visible()
    press(page, "Open a table")

    expect(page.locator('.seat[data-seat="1"]')).to_contain_text("Mihaiinvited")
    assert match_of(page)["id"] in [match["id"] for match in ok(mihai.get("/inbox"))["invitations"]]


def test_the_ladder_shows_ones_own_place_and_leads_to_a_profile_with_its_graph(
    server, open_page, rivals, axe
):
    ana, mihai, _ = rivals
    ladder = ok(mihai.get("/leaderboard"))
    history = [result["rating"] for result in ok(ana.get(f"/players/{ana.id}/ratings"))["results"]]
    page = open_page(server.url, person=mihai)
    page.get_by_role("link", name="Ladder").click()
    expect(page.locator(".own")).to_have_text(f"Your place: {ladder['you']['rank']}")
    expect(page.locator("[aria-current]")).to_contain_text("Mihai")
    expect(page.locator(".rows .rating")).to_have_text([str(place["rating"]) for place in ladder["results"]])
    axe(page)

    page.get_by_role("main").get_by_role("link", name="Ana").click()

    expect(page.locator(".versus")).to_have_text("Head to head: you have won 3 and lost 7.")
    expect(page.get_by_role("img", name=f"From 1500 to {history[0]} in 10 matches.")).to_be_visible()
    heights = page.locator("polyline").evaluate("line => [...line.points].map(point => point.y)")
    ratings = [1500, *reversed(history)]
    assert sorted(range(11), key=lambda at: -heights[at]) == sorted(range(11), key=lambda at: ratings[at])
    axe(page)
    press(page, "Invite to a match")
    expect(page.get_by_text("A seat is kept for Ana")).to_be_visible()


def test_the_home_screen_shows_the_rating_and_the_matches_left_as_they_change(
    server, open_page, someone, axe
):
    ana, mihai = someone("Ana"), someone("Mihai")
    match = rated_duel(ana, mihai)
    page = open_page(server.url, person=ana)
    expect(page.locator(".running .row")).to_contain_text("Rated")

    ok(mihai.command(match, "resign"))

    change = ana.see(match)["you"]["rating_change"]
    expect(page.locator(".own-rating")).to_have_text(
        f"Your rating at 2 players:{1500 + change}9 more rated matches until the ladder."
    )
    expect(page.locator(".running .row")).to_contain_text(f"Your rating: +{change}")
    axe(page)
    page.get_by_role("link", name="People and bots").click()
    expect(page.get_by_text("9 more rated matches until the ladder.")).to_be_visible()


def test_a_profile_has_the_rank_the_best_rating_dates_and_recent_matches(server, open_page, rivals, axe):
    _, mihai, _ = rivals
    history = ok(mihai.get(f"/players/{mihai.id}/ratings"))["results"]
    rank, best = ok(mihai.get("/leaderboard"))["you"]["rank"], max(each["rating"] for each in history)
    page = open_page(f"{server.url}/#/player/{mihai.id}", timezone_id="UTC")

    expect(page.locator(".figures dd")).to_have_text([str(rank), str(best), "10"])
    day = datetime.fromisoformat(history[0]["at"])
    expect(page.locator(".dates time").last).to_contain_text(f"{day:%b} {day.day}")
    press(page, "Show more")
    expect(page.locator(".recent .standing")).to_have_text(["Lost"] * 7 + ["Won"] * 3)
    expect(page.locator(".recent .names")).to_have_text(["Ana"] * 10)
    axe(page)


def test_back_from_a_profile_is_where_it_was_opened_from(server, open_page, rivals):
    page = open_page(f"{server.url}/#/ladder")
    page.locator(f'[href$="{rivals[0].id}"]').click()
    press(page, "Invite to a match")
    expect(page.get_by_text("A seat is kept for Ana")).to_be_visible()
    press(page, "Back")
    expect(page.locator(".figures")).to_be_visible()
    page.reload()

    press(page, "Back")

    expect(page.get_by_role("heading", name="Ladder")).to_be_visible()
    page = open_page(f"{server.url}/#/player/{rivals[0].id}")
    press(page, "Back")
    expect(page.get_by_role("button", name="Quick match")).to_be_visible()


def test_a_visitor_can_read_an_empty_ladder(server, open_page, axe):
    page = open_page(f"{server.url}/#/ladder")
    choose(page, "Players", "5")
    choose(page, "Ladder", "Bots")

    expect(page.get_by_text("Nobody is on this ladder yet")).to_be_visible()
    assert page.evaluate("localStorage.getItem('septica.token')") is None
    axe(page)


def test_a_bot_is_marked_wherever_it_is_shown(server, open_page, someone):
    ana, program = someone("Ana"), someone("Socoteala", kind="bot")
    match = program.create(players=2, turn_seconds=3600)
    page = open_page(f"{server.url}/#/join/{match['code']}", person=ana)
    expect(page.locator(".seat .mark")).to_have_text("bot")
    press(page, "Sit down")
    expect(page.locator(".table .seat .mark")).to_have_text("bot")
    expect(page.locator(".score").last).to_contain_text("Socoteala (bot)")

    for screen in ("matches", f"player/{program.id}"):
        page.goto(f"{server.url}/#/{screen}")
        expect(page.locator(".page .mark").last).to_have_text("bot")


def test_all_of_ones_matches_can_be_downloaded(server, open_page, rivals):
    page = open_page(f"{server.url}/#/matches", person=rivals[1])

    with page.expect_download() as download:
        press(page, "Download all my matches")

    assert [
        json.loads(line)["record"]["players"] for line in download.value.path().read_text().splitlines()
    ] == [2] * 10
