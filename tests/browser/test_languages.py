"""The first visit in Czech or Hungarian, and every screen in Hungarian, whose words are the longest."""

import os

import pytest
from playwright.sync_api import expect

from games.language import Text
from tests.browser.playing import (
    LEGAL,
    RESULT,
    address,
    against_computers,
    fits_without_scrolling,
    match_of,
    play_to_the_end,
    press,
)
from tests.support.client import on_turn

# Finds each piece of text that leaves the screen, spills out of its button or box, or covers other text.
# A player's name may be shortened, a seat's number stands on the rim of its button,
# and what a box scrolls to is not cut.
LAYOUT_FAULTS = """() => {
    const root = document.querySelector('dialog[open]') ?? document.querySelector('.plaque.result')
        ?? document.body;
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const faults = [], lines = [];
    while (walker.nextNode()) {
        const node = walker.currentNode, element = node.parentElement, words = node.data.trim();
        if (!words || element.closest('.spoken, .name, .card, .number, option, svg')) continue;
        if (!element.checkVisibility()) continue;
        const range = document.createRange();
        range.selectNodeContents(node);
        for (const line of range.getClientRects()) {
            if (line.left < -1 || line.right > innerWidth + 1) faults.push(`off the screen: ${words}`);
            const middle = (line.top + line.bottom) / 2;
            let scrolledAway = false, scrolls = false;
            for (let box = element; box !== document.body; box = box.parentElement) {
                const style = getComputedStyle(box), edge = box.getBoundingClientRect();
                if (style.overflowX === 'visible' && !box.matches('button, a.button, .tile, label')) continue;
                if (['inline', 'contents'].includes(style.display)) continue;
                const outside = middle < edge.top || middle > edge.bottom;
                scrolls ||= ['auto', 'scroll'].includes(style.overflowY);
                scrolledAway ||= scrolls && outside;
                if (line.left < edge.left - 1 || line.right > edge.right + 1 || (outside && !scrolls))
                    faults.push(`cut: ${words}`);
            }
            if (scrolledAway) continue;
            for (const other of lines) {
                const across = Math.min(line.right, other.right) - Math.max(line.left, other.left);
                if (other.node !== node && across > 1 && Math.abs(middle - other.middle) < line.height / 2)
                    faults.push(`overlapping: ${words} / ${other.node.data}`);
            }
            lines.push({ node, left: line.left, right: line.right, middle });
        }
    }
    if (document.documentElement.scrollWidth > innerWidth) faults.push('the page scrolls sideways');
    return faults;
}"""


def hungarian(message):
    return Text(message).into("hu")


@pytest.fixture
def look():
    """Check a screen's layout. With SCREENSHOTS set to a folder, also save its picture there."""
    faults = {}

    def check(page, name):
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=f"{folder}/{name}.png", full_page=True)
        if found := page.evaluate(LAYOUT_FAULTS):
            faults[name] = found

    yield check
    assert faults == {}


def visit(page, server, route, ready="h1"):
    page.goto(f"{server.url}/#/{route}")
    expect(page.locator("#screen:not([inert])").locator(ready).first).to_be_visible()


def look_at_sheet(page, look, label, name):
    press(page, label)
    expect(page.get_by_role("dialog")).to_be_visible()
    look(page, name)
    page.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("locale", "language", "preset", "game"),
    [
        ("cs-CZ", "cs", "sedma", "Sedma"),
        ("sk", "cs", "sedma", "Sedma"),
        ("hu-HU", "hu", "zsirozas", "Zsírozás"),
    ],
)
def test_a_first_visit_offers_the_countrys_game_and_cards(server, open_page, locale, language, preset, game):
    page = open_page(server.url, locale=locale)
    expect(page.locator(".welcome")).to_contain_text(game)
    expect(page.locator(".quick select")).to_have_value(preset)
    expect(page.locator("html")).to_have_attribute("lang", language)
    press(page, Text("Close").into(language))
    visit(page, server, "tutorial", ".house")
    expect(page.locator(".house")).to_contain_text("Șeptică")
    visit(page, server, "tutorial/1", ".coach")
    expect(page.locator(".coach")).to_contain_text(Text("Ober").into(language))
    visit(page, server, "", ".quick")
    expect(page.locator(".welcome")).to_have_count(0)

    visit(page, server, "computer", "form")
    press(page, Text("Play").into(language))
    expect(page.locator('.hand img[src*="german"]')).to_have_count(4)
    assert match_of(page)["rules"]["preset"] == preset


def test_the_layout_check_notices_a_word_that_does_not_fit(server, open_page):
    page = open_page(server.url, locale="hu-HU")
    page.locator(".tile b").first.evaluate(
        "title => title.textContent = 'Megszentségteleníthetetlenségeskedéseitekért'"
    )
    assert page.evaluate(LAYOUT_FAULTS)


def test_the_pages_fit_a_phone_in_hungarian(server, open_page, someone, look):
    ana, bogdan = someone("Ana"), someone("Bogdan")
    table = bogdan.create(players=6, visibility="public", rules={"preset": "sedma"}, turn_seconds=86400)
    bogdan.create(invite=[{"player": ana.id}])
    own = ana.create(players=4, hosted=True, invite=[{"player": bogdan.id}])
    page = open_page(server.url, locale="hu-HU", person=ana)
    expect(page.locator(".welcome")).to_be_visible()
    expect(page.locator(".running h2")).to_have_count(2)
    look(page, "home")
    look_at_sheet(page, look, "Ana", "profile")
    look_at_sheet(page, look, "Magyar", "languages")
    for route in ("computer", "friends"):
        visit(page, server, route, "summary")
        page.locator("summary").click()
        # The form's button floats over the fields until the end of the page is in view.
        page.evaluate("scrollTo(0, document.documentElement.scrollHeight)")
        look(page, route)
    for route in ("lobby", "matches", "ladder", "rules", "tutorial", "sign-in", f"player/{bogdan.id}"):
        visit(page, server, route)
        look(page, route.partition("/")[0])
    visit(page, server, "devices")
    press(page, hungarian("Show a code"))
    expect(page.get_by_role("img", name=hungarian("QR code"))).to_be_visible()
    look(page, "devices")
    visit(page, server, f"join/{table['code']}", ".house")
    look(page, "join")
    visit(page, server, f"match/{own['id']}", ".code")
    look(page, "waiting")
    for step in range(1, 13):
        visit(page, server, f"tutorial/{step}", LEGAL)
        look(page, f"lesson-{step}")
        assert fits_without_scrolling(page)


def test_a_match_fits_a_phone_in_hungarian(server, open_page, someone, look):
    ana = someone("Ana")
    page = open_page(server.url, locale="hu-HU", person=ana)
    for players in (6, 5, 4, 3, 2):
        match = against_computers(ana, players, target=1, turn_seconds=3600, rules={"preset": "sedma"})
        page.goto(address(server, match))
        expect(page.locator(".seat")).to_have_count(players)
        expect(page.locator(LEGAL).first).to_be_visible()
        look(page, f"table-{players}")
        assert fits_without_scrolling(page)
    look_at_sheet(page, look, hungarian("Menu"), "menu")
    page.close()

    while "gata" not in match["you"]["legal_moves"]:
        match = ana.await_turn(ana.move(match))
        # Ana decides only in a trick that she opens, and a game can pass without one.
        if match["status"] != "playing":
            match = against_computers(ana, target=1, rules={"preset": "sedma"})
    page = open_page(address(server, match), locale="hu-HU", person=ana)
    expect(page.locator(".gata")).to_be_visible()
    look(page, "deciding")
    press(page, hungarian("Hint"))
    expect(page.locator(".note")).to_contain_text("%", timeout=120_000)
    look(page, "hint")

    play_to_the_end(page)
    expect(page.locator(RESULT)).to_be_visible()
    look(page, "result")
    visit(page, server, f"review/{match['id']}/1", ".table")
    expect(page.get_by_text("döntésed")).to_be_visible(timeout=120_000)
    look(page, "review")
    for _move in range(2):
        press(page, hungarian("Next move"))
    look(page, "review-move")
    assert fits_without_scrolling(page)


def test_the_sheets_of_a_table_of_people_fit_a_phone_in_hungarian(server, open_page, someone, look):
    people = [someone(name) for name in ("Ana", "Bogdan", "Carmen", "Dan")]
    match = people[0].create(players=4, turn_seconds=None)
    for person in people[1:]:
        match = person.join(match)
    while not match["game"]["tricks"]:
        mover, match = on_turn(people, match)
        match = mover.move(match)
    page = open_page(address(server, match), locale="hu-HU", person=people[0])
    last_trick = Text.in_context("the trick before this one", "Last trick").into("hu")
    look_at_sheet(page, look, last_trick, "last-trick")
    look_at_sheet(page, look, hungarian("Say something"), "reactions")
    for label in ("Players", "Leave the match", "Resign"):
        press(page, hungarian("Menu"))
        look_at_sheet(page, look, hungarian(label), f"sheet-{label.split()[0].lower()}")
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_have_count(0)
