"""What is on the table, and that it can be seen, on every size of screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    DESKTOP,
    LEGAL,
    PHONE,
    SIDEWAYS,
    address,
    against_computers,
    fits_without_scrolling,
    overlapping,
    press,
)

STYLES = ("cautious", "balanced", "aggressive", "team_player", "expert")
CUT_NAMES = """names => names
    .filter(name => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 2)
    .map(name => name.textContent)"""


def beginners(*styles):
    return [{"level": "beginner", "style": style} for style in styles]


def test_a_hint_hides_nothing_and_closes(server, open_page, someone, axe):
    ana = someone()
    match = against_computers(ana, 5, target=10)
    while len(match["game"]["trick"]["cards"]) != 4:
        match = ana.await_turn(ana.move(match))
    page = open_page(address(server, match), person=ana, locale="ro-RO")
    press(page, "Sfat")
    expect(page.locator(".note")).to_contain_text("Cea mai bună mutare: ", timeout=60_000)
    expect(page.locator("[data-best]")).to_have_attribute("data-mark", re.compile(r"\d+%"))
    axe(page)

    for screen in (DESKTOP, SIDEWAYS, PHONE):
        page.set_viewport_size(screen)
        assert overlapping(page, ".note > div", ".felt, .reminders div, .hand .card, .score") == []
        assert overlapping(page, ".reminders div, .stock", ".seat, .pile") == []
        assert fits_without_scrolling(page)
    expect(page.locator(".reminders dt").last).to_have_text("Scoase din joc")
    press(page, "Închide")
    expect(page.locator(".note")).to_be_empty()


@pytest.mark.parametrize("players", [5, 6])
def test_names_can_be_read_on_a_phone_held_sideways(server, open_page, someone, players):
    person = someone("Alexandrina Pop")
    match = against_computers(person, players, bots=beginners(*["cautious"] * (players - 1)))
    page = open_page(address(server, match), person=person, viewport=SIDEWAYS, locale="ro-RO")
    expect(page.locator(LEGAL).first).to_be_visible()

    assert page.locator(".score .name, .seat bdi").evaluate_all(CUT_NAMES) == []
    assert fits_without_scrolling(page)


@pytest.mark.parametrize("styles", [STYLES, ["aggressive"] * 5], ids=["five styles", "one style"])
def test_every_computer_has_its_own_name_and_face(server, open_page, someone, styles):
    ana = someone()
    page = open_page(address(server, against_computers(ana, 6, bots=beginners(*styles))), person=ana)
    computers = page.locator(".seat:has(.badge)")
    expect(computers).to_have_count(5)

    assert len({name[0] for name in computers.locator("bdi").all_inner_texts()}) == 5
    faces = computers.locator(".face").evaluate_all("faces => faces.map(face => face.src)")
    assert len(set(faces)) == 5


def test_the_last_trick_can_be_looked_at_again(server, open_page, someone, axe):
    ana = someone()
    match = against_computers(ana, 3)
    while not match["game"]["tricks"]:
        match = ana.await_turn(ana.move(match))
    trick = match["game"]["tricks"][-1]
    page = open_page(address(server, match), person=ana)

    press(page, "Last trick")

    seats = page.get_by_role("dialog").get_by_role("listitem")
    expect(seats).to_have_count(3)
    for step in range(3):
        shown = seats.nth(step).locator(".card").evaluate_all("cards => cards.map(card => card.dataset.card)")
        assert shown == trick["cards"][step::3]
    holder = ["Ana", "Ileana", "Sanda"][trick["holder"]]
    expect(page.locator(".last-trick [data-holds]")).to_have_text(holder)
    axe(page)


@pytest.mark.parametrize(("players", "words"), [(2, "2 din 3"), (3, "Primul la 2"), (6, "Primul la 2")])
def test_a_matchs_length_is_named_by_its_number_of_sides(server, open_page, someone, players, words):
    ana = someone()
    page = open_page(address(server, ana.create(players=players)), person=ana, locale="ro-RO")
    expect(page.locator(".middle b")).to_have_text(words)

    page.goto(f"{server.url}/#/matches")
    expect(page.locator(".row")).to_contain_text(words)
    page.goto(f"{server.url}/#/computer")
    page.get_by_role("group", name="Jucători").get_by_label(str(players)).check()
    expect(page.get_by_label(words, exact=True)).to_be_checked()
