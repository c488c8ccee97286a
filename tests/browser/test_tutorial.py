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
        moves = []
        for task in step.tasks:
            right = ", ".join(f'{LEGAL}[data-move="{move}"]' for move in task.right.split())
            moves += [page.locator(right).first.get_attribute("data-move"), *task.replies.split()]
            page.locator(right).first.click()
            expect(page.locator(".coach")).to_contain_text(task.on_right.ro)
        # The tutor's last words are about the step's last trick, so its cards must still be in sight.
        last_card = next(move for move in moves[::-1] if move != "gata")
        expect(page.locator(f'.pile [data-card="{last_card}"]')).to_be_visible()
        press(page, "Pasul următor" if number < len(STEPS) else "Joacă un meci")

    page.goto(f"{server.url}/#/tutorial")
    expect(page.locator("[data-done]")).to_have_count(12)
    axe(page)
