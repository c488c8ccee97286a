"""The expert's opinion of a game, and trying a position again."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    LEGAL,
    PHONE,
    SIDEWAYS,
    address,
    against_computers,
    fits_without_scrolling,
    hand,
    press,
)
from tests.support.processes import until


@pytest.fixture(scope="module")
def blunder(server, someone):
    """Ana, a game of hers that has a mistake in it, and its decisions."""
    ana = someone()
    while True:
        match = ana.finish(against_computers(ana, target=1))

        def review(match=match):
            answer = ana.get(f"/matches/{match['id']}/review", game=1)
            return answer.status_code == 200 and answer.json()

        decisions = until(review, 120)["decisions"]
        if any(decision["mistake"] for decision in decisions):
            return ana, match, decisions


def test_only_what_the_server_calls_a_mistake_is_called_one(server, open_page, blunder):
    ana, match, decisions = blunder
    page = open_page(address(server, match, "review"), person=ana)
    mistakes = sum(decision["mistake"] for decision in decisions)
    expect(page.locator(".coach")).to_contain_text(f"the expert finds {mistakes} mistake")
    by_turn = {decision["turn"]: decision for decision in decisions}

    for turn in range(1, max(by_turn) + 1):
        page.keyboard.press("ArrowRight")
        decision = by_turn.get(turn, {"mistake": False})
        words = page.locator(".coach p").inner_text()
        assert words.startswith("A mistake") == decision["mistake"]
        assert page.get_by_role("button", name="Try again").is_visible() == decision["mistake"]
        if decision["mistake"]:
            assert "expert" not in words
            expect(page.locator("[data-best]")).to_have_count(0)
            press(page, "Show the answer")
            words = page.locator(".coach p").inner_text()
            assert "The expert's choice: " in words
            assert words.endswith(decision["reason"])


def test_a_mistake_can_be_tried_again_with_the_other_hands_closed(server, open_page, blunder, axe):
    ana, match, decisions = blunder
    first = next(decision for decision in decisions if decision["mistake"])
    seen = ana.see(match, at=first["seq"] - 1)
    page = open_page(address(server, match, "review"), person=ana)

    press(page, "Next mistake")
    for screen in (SIDEWAYS, PHONE):
        page.set_viewport_size(screen)
        assert fits_without_scrolling(page)
    press(page, "Try again")

    expect(page.locator(".open")).to_have_count(0)
    assert hand(page) == seen["you"]["hand"]
    expect(page.locator(".pile .card")).to_have_count(len(seen["game"]["trick"]["cards"]))
    expect(page.locator(LEGAL)).to_have_count(len(seen["you"]["legal_moves"]))
    page.locator(f'[data-move="{first["move"]}"]').click()
    expect(page.locator(".coach")).to_contain_text("That is a mistake")
    page.locator(f'[data-move="{first["best_move"]}"]').click()
    expect(page.locator(".coach")).to_contain_text("Yes! That gives")
    axe(page)
    press(page, "Back to the game")
    expect(page.locator(".open")).to_have_count(1)


def test_autoplay_stops_at_a_mistake_that_the_graph_marks_and_a_reload_keeps_the_place(
    server, open_page, blunder
):
    ana, match, decisions = blunder
    mistakes = [decision for decision in decisions if decision["mistake"]]
    place = mistakes[0]["turn"]
    start = max(0, place - 3)
    page = open_page(f"{address(server, match, 'review')}/1/{start}", person=ana)
    expect(page.locator(".chances .mistake")).to_have_count(len(mistakes))
    slider, autoplay = page.get_by_role("slider"), page.get_by_role("button", name="Autoplay")
    expect(slider).to_have_value(str(start))

    autoplay.click()

    expect(page.locator(".coach")).to_contain_text("Can you find a better move?")
    expect(autoplay).to_have_attribute("aria-pressed", "false")
    along = page.locator(".chances .mistake").first.evaluate("mark => parseFloat(mark.style.left)")
    assert along == pytest.approx(100 * place / int(slider.get_attribute("max")), abs=0.01)
    expect(page).to_have_url(f"{address(server, match, 'review')}/1/{place}")
    page.reload()
    expect(slider).to_have_value(str(place))


def test_the_review_and_the_result_say_how_good_the_cards_were(server, open_page, blunder):
    ana, match, _ = blunder
    last = match["results"][-1]
    chance = until(lambda: ana.get(f"/matches/{match['id']}/luck").json().get("deal_chances"), 60)[0]
    outcome = "won" if last["winner"] == 0 else "lost"
    words = re.compile(rf"These cards win {int(100 * chance + 0.5)} games? in 100, and you {outcome}\.")
    page = open_page(address(server, match), person=ana)
    expect(page.locator(".luck")).to_contain_text(words)

    page.goto(f"{address(server, match, 'review')}/{last['game']}")

    expect(page.locator(".coach")).to_contain_text(words, timeout=120_000)
