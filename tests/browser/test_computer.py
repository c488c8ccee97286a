import json
import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    LEGAL,
    NEXT_GAME,
    RESULT,
    fits_without_scrolling,
    hand,
    match_of,
    move,
    own_moves,
    play_to_the_end,
    press,
    start_against_computer,
)


def test_a_whole_match_then_its_record_its_review_and_a_rematch(server, open_page, axe):
    page = open_page(server.url)
    start_against_computer(page)
    axe(page)

    play_to_the_end(page)
    match = match_of(page)
    winner = "You win" if match["winner"] == 0 else "Ileana wins"
    expect(page.locator(RESULT)).to_contain_text(f"{winner} the match")
    expect(page.locator(".tally")).to_have_text("{} – {}".format(*match["wins"]))
    axe(page)

    with page.expect_download() as download:
        press(page, "Download the record")
    record = json.loads(download.value.path().read_text())
    replay = httpx.post(f"{server.url}/api/v1/replays", json=record, trust_env=False).json()
    assert replay["wins"] == match["wins"]

    press(page, "Review")
    expect(page.locator(".coach")).to_contain_text("the expert finds", timeout=60_000)
    for _ in range(2):
        press(page, "Next move")
    assert set(page.locator(".pile .card").evaluate_all("all => all.map(card => card.dataset.card)")) == set(
        record["games"][0]["moves"][:2]
    )
    axe(page)
    assert fits_without_scrolling(page)
    # The review works the score out from events alone, so it must arrive where the server did.
    page.get_by_label("Game", exact=True).select_option(index=len(match["results"]) - 1)
    page.get_by_role("slider").press("End")
    expect(page.locator(".points")).to_have_text([str(points) for points in match["game"]["points"]])
    expect(page.locator("[data-won]")).to_have_count(sum(match["wins"]))

    press(page, "Back")
    press(page, "Rematch")
    expect(page.locator(LEGAL).first).to_be_visible()
    assert match_of(page)["id"] != match["id"]


def tab_to(page, name):
    target = page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name))
    expect(target).to_be_visible()
    for _ in range(30):
        page.keyboard.press("Tab")
        if target.evaluate("target => target === document.activeElement"):
            return page.keyboard.press("Enter")
    pytest.fail(f"Tab does not reach {name}")


def test_a_whole_match_is_set_up_and_played_by_keyboard_alone(server, open_page):
    page = open_page(server.url)
    tab_to(page, "Play the computer")
    expect(page.get_by_role("heading", name="Play the computer")).to_be_focused()
    tab_to(page, "Play")
    keys = []

    while True:
        expect(page.locator(f"{LEGAL}, {RESULT}, {NEXT_GAME}:focus").first).to_be_visible()
        if page.locator(RESULT).count():
            break
        if page.locator(NEXT_GAME).count():
            page.keyboard.press("Enter")
            continue
        keys.append("g" if page.locator(".gata").is_visible() else "1")
        before = page.get_by_role("log").locator("p").last.element_handle()
        page.keyboard.press(keys[-1])
        page.wait_for_function("line => !line.isConnected || line.nextSibling", arg=before)

    assert len(own_moves(page)) == len(keys)
    expect(page.locator(f"{RESULT} h2")).to_be_focused()
    tab_to(page, "Home")
    expect(page.get_by_role("button", name="Quick match")).to_be_visible()


def test_in_a_quick_match_cards_fly_and_a_double_tap_plays_one(server, open_page):
    page = open_page(server.url, hurry=False, locale="ro-RO", reduced_motion="no-preference")
    press(page, "Joc rapid")
    press(page, "Începe acum")
    expect(page.locator(LEGAL).first).to_be_visible()
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.flown = [];
        Element.prototype.animate = function (...options) {
            flown.push(this.dataset.card);
            return animate.apply(this, options);
        };
    }""")
    cards = hand(page)

    page.locator(LEGAL).evaluate_all("cards => { cards[0].click(); cards[0].click(); cards[1].click(); }")
    expect(page.locator(f'[data-move="{cards[0]}"]')).to_have_count(0)
    expect(page.locator(LEGAL).first).to_be_visible()

    assert own_moves(page) == cards[:1]
    assert cards[0] in page.evaluate("flown")


def test_the_keyboard_plays_a_screen_reader_is_told_and_a_reload_keeps_the_table(server, open_page):
    page = open_page(server.url)
    start_against_computer(page)
    second = page.locator(LEGAL).nth(1)
    card, name = second.get_attribute("data-move"), second.get_attribute("aria-label")

    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)

    expect(page.get_by_role("log")).to_contain_text(
        re.compile(rf"You (lead|play|cut|match|continue)[\w ]* the {name}")
    )
    expect(page.get_by_role("group", name="Your cards")).to_be_focused()
    expect(page.locator(LEGAL).first).to_be_visible()
    assert own_moves(page) == [card]
    page.reload()
    expect(page.locator(LEGAL).first).to_be_visible()
    assert hand(page) == match_of(page)["you"]["hand"]


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_a_larger_table_fits_a_phone_and_shows_what_the_server_says(server, open_page, axe, players):
    page = open_page(server.url)
    start_against_computer(page, players)
    game = match_of(page)["game"]

    expect(page.locator(".seat")).to_have_count(players)
    expect(page.locator(".cutter")).to_have_text(game["cutting_ranks"])
    expect(page.locator(".stock b")).to_have_text(str(game["stock"]))
    expect(page.locator('.reminders div:has-text("Taken out") .chip')).to_have_count(len(game["removed"]))
    if players in (4, 6):
        expect(page.locator('.seat[data-place="n"][data-side="0"]')).to_contain_text("partner")
    assert fits_without_scrolling(page)
    if players == 6:
        axe(page)


def test_a_move_whose_answer_is_lost_is_sent_again_and_played_once(server, open_page, console_errors):
    page = open_page(server.url)
    start_against_computer(page)
    card = hand(page)[-1]

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/moves", lose_the_answer, times=1)
    move(page)

    assert own_moves(page) == [card]
    assert "ERR_FAILED" in console_errors.pop()
    expect(page.get_by_role("alert")).to_be_empty()
