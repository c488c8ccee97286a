"""Leaving, resigning, being offline, and rematches that ask."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    RESULT,
    address,
    against_computers,
    finish_together,
    fits_without_scrolling,
    press,
)
from tests.support.client import ok

OPPOSITE = '.seat[data-place="n"]'


def table_of(someone, *names, **settings):
    people = [someone(name) for name in names]
    match = people[0].create(players=len(people), turn_seconds=3600, **settings)
    for person in people[1:]:
        match = person.join(match)
    return people, match


def test_resigning_says_what_it_costs_and_then_costs_that(server, open_page, someone, axe):
    (ana, mihai), match = table_of(someone, "Ana", "Mihai")
    page, other = (open_page(address(server, match), person=person) for person in (ana, mihai))
    press(page, "Menu")
    press(page, "Resign")
    expect(page.get_by_role("dialog")).to_contain_text("It counts as a loss, and you cannot come back")
    axe(page)
    assert ana.see(match)["status"] == "playing"

    press(page, "Resign")

    expect(page.locator(".why")).to_have_text("You resigned.")
    expect(other.locator(RESULT)).to_contain_text("You win the match!")
    expect(other.locator(".why")).to_have_text("Ana resigned.")
    page.goto(f"{server.url}/#/matches")
    expect(page.locator(".standing")).to_have_text("Lost")


def test_leaving_the_computers_costs_nothing_and_says_so(server, open_page, someone):
    ana = someone()
    match = ana.move(against_computers(ana))
    page = open_page(address(server, match), person=ana)
    press(page, "Menu")
    press(page, "Leave the match")
    expect(page.get_by_role("dialog")).to_contain_text("neither as a win nor as a loss")

    press(page, "Leave the match")

    expect(page.get_by_role("button", name="Quick match")).to_be_visible()
    assert (ana.see(match)["status"], ana.see(match)["you"]["outcome"]) == ("abandoned", None)


def test_a_match_given_up_for_good_is_not_offered_again(server, open_page, someone):
    (ana, _, maria), match = table_of(someone, "Ana", "Mihai", "Maria")
    other = open_page(address(server, match), person=maria)
    expect(other.locator(".seat")).to_have_count(3)
    running = against_computers(ana)

    assert ok(ana.command(match, "resign"))["status"] == "playing"

    expect(other.locator('.seat[data-seat="0"] .caption')).to_have_text("resigned")
    page = open_page(server.url, person=ana)
    expect(page.locator(".running .row")).to_have_attribute("href", f"#/match/{running['id']}")
    page.goto(address(server, match))
    expect(page.locator(".plaque")).to_contain_text("You resigned.")
    expect(page.get_by_role("button", name="Take my seat back")).to_have_count(0)


def test_someone_who_left_has_lost_whatever_the_stand_in_did(server, open_page, someone):
    (ana, mihai), match = table_of(someone, "Ana", "Mihai")
    while ana.see(match)["turn"]["number"] < 3:
        person = (ana, mihai)[ana.see(match)["turn"]["seat"]]
        person.move(person.see(match))
    ok(ana.command(match, "leave"))
    mihai.finish(mihai.see(match))

    page = open_page(address(server, match), person=ana)

    expect(page.locator(RESULT)).to_contain_text("It counts as a loss for you")
    expect(page.locator(RESULT)).not_to_contain_text("You win the match")
    page.goto(f"{server.url}/#/matches")
    expect(page.locator(".standing")).to_have_text("Lost")


def test_everyone_sees_who_is_offline_and_when_they_are_back(server, open_page, someone, axe):
    (ana, mihai), first = table_of(someone, "Ana", "Mihai")
    ok(ana.command(first, "resign"))
    # A rematch that does not ask seats Mihai, who has never looked at it.
    match = ok(ana.command(first, "rematch"))
    script = "window.said = []; new MutationObserver(() => said.push(document.querySelector('.bubble')"
    script += "?.textContent)).observe(document, {childList: true, subtree: true})"
    page = open_page(address(server, match), person=ana, script=script)
    expect(page.locator(OPPOSITE)).to_contain_text("offline")
    axe(page)

    open_page(address(server, match), person=mihai)

    expect(page.locator(OPPOSITE)).not_to_contain_text("offline")
    assert "Back!" in page.evaluate("said")


def test_a_rematch_asks_and_everyone_sees_the_answers(server, open_page, someone, forgive, axe):
    forgive("404")
    people, match = table_of(someone, "Ana", "Mihai", "Maria")
    finish_together(people, match)
    ana, mihai, maria = (open_page(address(server, match), person=person) for person in people)

    press(ana, "Rematch")
    expect(mihai.locator(".rematch")).to_have_text("Ana wants a rematch. Maria has not answered.")
    axe(mihai)
    press(maria, "Decline")
    expect(maria.locator(".rematch")).to_have_text("You are not in the rematch.")
    expect(mihai.locator(".rematch")).to_have_text("Ana wants a rematch. Maria has declined.")
    press(mihai, "Accept the rematch")

    expect(ana.locator(".answers p")).to_have_text(["Maria has declined.", "Mihai has accepted."])
    press(ana, "Start with computers")
    expect(mihai.locator(".hand [data-move]")).to_have_count(4)


def test_a_rematch_that_came_to_nothing_can_be_asked_for_again(server, open_page, someone):
    (ana, mihai), match = table_of(someone, "Ana", "Mihai")
    ok(mihai.command(match, "resign"))
    dropped = ok(mihai.command(match, "rematch", ask=True))
    ok(mihai.command(dropped, "leave"))
    page = open_page(address(server, match), person=ana)

    press(page, "Rematch")

    expect(page.locator('.seat[data-seat="1"]')).to_contain_text("Mihaiinvited")
    assert ana.see(match)["rematch_id"] != dropped["id"]


def test_someone_who_takes_no_invitations_can_accept_a_rematch(server, open_page, someone):
    (ana, mihai, maria), match = table_of(someone, "Ana", "Mihai", "Maria")
    ok(mihai.request("PATCH", "/players/me", json={"accepts_invitations": False}))
    for person in (mihai, maria):
        ok(person.command(match, "resign"))
    rematch = ok(ana.command(match, "rematch", ask=True))
    asker, page = (open_page(address(server, match), person=person) for person in (ana, mihai))
    expect(asker.locator(".rematch")).to_have_text("Mihai has not answered. Maria has not answered.")

    press(page, "Accept the rematch")

    expect(asker.locator(".rematch")).to_contain_text("Mihai wants a rematch.")
    assert mihai.see(rematch)["you"]["seat"] == 1


def test_both_players_see_the_countdown_to_a_forfeit_and_how_it_ends(server, open_page, someone, axe):
    (ana, mihai), match = table_of(someone, "Ana", "Mihai", absence="forfeit")
    page, leaver = (open_page(address(server, match), person=person) for person in (ana, mihai))
    press(leaver, "Menu")
    press(leaver, "Leave the match")
    expect(leaver.get_by_role("dialog")).to_contain_text(
        "for a minute forfeits the match. If the others play on"
    )
    press(leaver, "Leave the match")

    expect(page.locator(".countdown")).to_contain_text("Mihai is away, and forfeits in")
    assert fits_without_scrolling(page)
    axe(page)
    leaver.goto(address(server, match))
    expect(leaver.locator(".countdown")).to_contain_text("Come back within")
    press(leaver, "Take my seat back")
    expect(page.locator(".countdown")).to_be_hidden()

    leaver.close()
    mihai.request("DELETE", "/players/me")
    expect(page.locator(RESULT)).to_contain_text("You win the match!")
    expect(page.locator(".why")).to_contain_text("forfeited the match.")


def test_the_leave_dialog_asks_again_when_the_cost_has_changed(server, open_page, someone):
    (ana, mihai), match = table_of(someone, "Ana", "Mihai")
    page = open_page(address(server, match), person=ana)
    press(page, "Menu")
    press(page, "Leave the match")
    expect(page.get_by_role("dialog")).to_contain_text("neither as a win nor as a loss")
    while ana.see(match)["turn"]["number"] < 3:
        person = (ana, mihai)[ana.see(match)["turn"]["seat"]]
        person.move(person.see(match))

    press(page, "Leave the match")

    expect(page.get_by_role("dialog")).to_contain_text("it counts as a loss")
    assert ana.see(match)["seats"][0]["away"] is None


@pytest.mark.parametrize(
    ("wins", "leaders", "outcomes", "headline"),
    [
        ([1, 2, 0], [0], ["won", "lost", "lost"], "Ana wins the match."),
        ([1, 2, 1], [0, 2], [None, "lost", None], "No winner"),
        ([1, 2, 0], [1], ["lost", "lost", "lost"], "The computer wins for an absent player."),
    ],
)
def test_the_result_follows_the_outcomes_and_not_the_winner(
    server, open_page, someone, wins, leaders, outcomes, headline
):
    """A test cannot make the computer win, so the page is given the ends from test_forfeits.py."""
    (_, mihai, maria), match = table_of(someone, "Ana", "Mihai", "Maria", visibility="public")
    for person in (mihai, maria):
        ok(person.command(match, "resign"))
    ended = {
        **maria.see(match),
        "winner": 1,
        "wins": wins,
        "leading_sides": leaders,
        "end_reason": "won",
        "you": None,
    }
    for seat, outcome in zip(ended["seats"], outcomes, strict=True):
        seat["outcome"] = outcome
    page = open_page(server.url)
    page.route(f"**/matches/{match['id']}", lambda route: route.fulfill(json=ended))

    page.goto(address(server, match))

    expect(page.locator(f"{RESULT} h2")).to_have_text(headline)
