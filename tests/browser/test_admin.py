import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.operating import add_superuser, fits, log_in
from tests.support.client import Person, connect, on_turn

HOSTILE = "<img src=x onerror=alert(1)>"


@pytest.fixture
def page(server, open_page, axe):
    """Logged in."""
    add_superuser(server, "maria")
    page = open_page(f"{server.url}/admin/", hurry=False)
    axe(page)
    log_in(page)
    expect(page.get_by_role("heading", name="Overview")).to_be_visible()
    return page


@pytest.fixture
def match(server):
    """Six people, in their second game."""
    with connect(server.url) as http:
        people = [Person(http, name) for name in (HOSTILE, "Ana", "Bogdan", "Carmen", "Dan", "Ș" * 40)]
        match = people[0].create(players=6, turn_seconds=None)
        for person in people[1:]:
            match = person.join(match)
        while not match["results"]:
            person, match = on_turn(people, match)
            match = person.move(match)
        return match


def test_an_operator_finds_a_match_steps_through_it_and_acts(page, match, axe):
    def expect_event(number):
        expect(page.get_by_role("heading", name=f"Event {number} of")).to_be_visible()
        page.wait_for_load_state()

    faces, backs = page.locator(".hand .card:not(.back)"), page.locator(".hand .back")
    page.get_by_role("link", name="Matches", exact=True).click()
    page.get_by_label("Search").fill(match["code"].lower())
    page.keyboard.press("Enter")
    page.wait_for_url(re.compile("q="))
    expect(page.get_by_role("cell", name=HOSTILE)).to_be_visible()
    axe(page)
    assert fits(page)

    page.get_by_role("link", name=match["id"][:8]).click()
    expect(backs).to_have_count(24)
    expect(page.locator(".seat-0")).to_contain_text(HOSTILE)
    page.get_by_role("link", name="Previous deal").click()
    expect_event(7)
    expect(faces).to_have_count(24)
    for key, event, held in [
        ("ArrowRight", 8, 23),
        ("ArrowRight", 9, 22),
        ("ArrowLeft", 8, 23),
        ("Home", 1, 0),
    ]:
        page.keyboard.press(key)
        expect_event(event)
        expect(faces).to_have_count(held)
    page.get_by_role("link", name=re.compile(r"^10 Seat \d plays")).click()
    expect(page.locator(".trick .card")).to_have_count(3)
    expect_event(10)
    axe(page)
    assert fits(page)

    page.keyboard.press("End")
    expect(backs).to_have_count(24)
    page.get_by_role("link", name="Show the hands").click()
    page.get_by_role("button", name="Show the hands").click()
    expect(faces).to_have_count(24)
    expect(page.get_by_role("cell", name="Showed the hands of game 2")).to_be_visible()

    with page.expect_download() as download:
        page.get_by_role("button", name="Download the record").click()
    assert len(json.loads(download.value.path().read_text())["games"]) == 1

    page.get_by_role("link", name=HOSTILE, exact=True).click()
    page.get_by_role("link", name="Ban the player").click()
    page.get_by_label("Reason").fill("A hostile name.")
    page.get_by_role("button", name="Ban the player").click()
    expect(page.locator(".messagelist").get_by_text("Banned the player until")).to_be_visible()
    axe(page)
    assert fits(page)
    page.get_by_role("link", name="Rename and lock the name").click()
    page.get_by_label("New name").fill("Cuminte")
    page.get_by_label("Reason").fill("A hostile name.")
    axe(page)
    assert fits(page)
    page.keyboard.press("Enter")
    expect(page.locator(".messagelist").get_by_text("Renamed the player")).to_be_visible()
    expect(page.get_by_role("definition").first).to_have_text("Cuminte")

    # Django's own pages must work under the Content-Security-Policy too.
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("heading", name="Overview")).to_be_visible()
    axe(page)
    page.get_by_role("link", name="Operators").click()
    page.get_by_role("link", name="maria").click()
    expect(page.get_by_label("Can see the hands of a game still in play")).to_be_visible()
    axe(page)
