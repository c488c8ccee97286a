from playwright.sync_api import expect

from games.tutorial import STEPS
from tests.browser.playing import LEGAL, fits_without_scrolling, hand, overlapping, press


def test_all_twelve_steps_are_played_with_a_wrong_move_explained_in_each(server, open_page, axe):
    page = open_page(f"{server.url}/#/tutorial", locale="ro-RO")
    press(page, "Începe")

    for number, step in enumerate(STEPS, 1):
        expect(page.locator(".coach")).to_contain_text(step.text.ro)
        assert fits_without_scrolling(page)
        cards, first = hand(page), step.tasks[0]
        wrong = next(card for card in cards if card not in first.right.split())
        page.locator(f'[data-move="{wrong}"]').click()
        expect(page.locator(".note")).to_have_text(first.objection_to(wrong).ro)
        assert overlapping(page, ".note > div", ".felt, .reminders div, .hand .card") == []
        assert hand(page) == cards
        if number == 10:
            axe(page)
            press(page, "Închide")
            expect(page.locator(".note")).to_be_empty()
        for task in step.tasks:
            right = ", ".join(f'{LEGAL}[data-move="{move}"]' for move in task.right.split())
            page.locator(right).first.click()
            expect(page.locator(".coach")).to_contain_text(task.on_right.ro)
        press(page, "Pasul următor" if number < len(STEPS) else "Joacă un meci")

    page.goto(f"{server.url}/#/tutorial")
    expect(page.locator("[data-done]")).to_have_count(12)
    axe(page)
