"""The first visit in Czech or Hungarian, and every screen in Hungarian, whose words are the longest."""

import pytest
from playwright.sync_api import expect

from games.language import Text
from tests.browser.playing import (
    match_of,
    press,
)


def visit(page, server, route, ready="h1"):
    page.goto(f"{server.url}/#/{route}")
    expect(page.locator("#screen:not([inert])").locator(ready).first).to_be_visible()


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
