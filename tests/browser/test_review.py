"""The expert's opinion of a game, and trying a position again."""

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
        assert words.startswith("A mistake.") == decision["mistake"]
        assert page.get_by_role("button", name="Try again").is_visible() == decision["mistake"]
        if decision["mistake"]:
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
