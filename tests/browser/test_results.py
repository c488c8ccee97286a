"""A match that is over: its story, its rematch, and stepping through it."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    DESKTOP,
    PHONE,
    RESULT,
    SIDEWAYS,
    address,
    against_computers,
    finish_together,
    fits_without_scrolling,
    hand,
    overlapping,
    press,
)
from tests.support.client import ok

OPEN_HANDS = (
    """seats => seats.map(seat => [...seat.querySelectorAll('.open .chip')].map(chip => chip.dataset.card))"""
)


@pytest.fixture(scope="module")
def long_match(someone):
    """Ana, and her finished match of at least ten games against Mihai."""
    people = [someone("Ana"), someone("Mihai")]
    match = people[1].join(people[0].create(target=10, turn_seconds=3600))
    return people[0], finish_together(people, match)


def test_the_result_tells_who_won_each_game_and_by_how_much(server, open_page, long_match, axe):
    ana, match = long_match
    page = open_page(address(server, match), person=ana, locale="ro-RO")

    def story(result):
        score = "{}–{}".format(*sorted(result["points"], reverse=True))
        if result["winner"] is None:
            return f"Egalitate, {score}: joc anulat."
        how = "toate punctele!" if result["all_points"] else f"{score}."
        return f"{('Ai', 'Mihai a')[result['winner']]} câștigat cu {how}"

    expect(page.locator(".games .headline")).to_have_text(
        [story(result) for result in match["results"][::-1]]
    )
    more = page.locator(f"{RESULT} [data-more]")
    more.evaluate("box => box.scrollTo(0, box.scrollHeight)")
    expect(more).to_have_count(0)
    axe(page)
    for screen in (SIDEWAYS, PHONE):
        page.set_viewport_size(screen)
        assert overlapping(page, RESULT, ".bar, .dock, .seat") == []
        assert fits_without_scrolling(page)

    page.get_by_role("link", name="Jocul 9:").click()
    expect(page.get_by_label("Jocul", exact=True)).to_have_value("Jocul 9")


def test_every_move_of_a_game_is_shown_with_the_hands_that_the_engine_had(server, open_page, someone, axe):
    ana = someone()
    match = ana.finish(against_computers(ana, 6))
    record = ok(ana.get(f"/matches/{match['id']}/record"))
    game = record["games"][0]
    page = open_page(f"{server.url}/#/matches", person=ana)
    page.get_by_role("link", name="Step through the match with").click()
    expect(page.locator(".open")).to_have_count(5)

    tricks_before = 0
    for count in range(len(game["moves"])):
        games = [{**game, "moves": game["moves"][:count]}]
        [position] = ok(ana.post("/replays", **{**record, "games": games}))["games"]
        shown = [hand(page), *page.locator(".seat").evaluate_all(OPEN_HANDS)[1:]]
        # A trick that has just ended still lies on the table, and nobody has drawn yet.
        if len(position["tricks"]) > tricks_before:
            assert all(set(own) <= set(whole) for own, whole in zip(shown, position["hands"], strict=True))
        else:
            assert shown == position["hands"]
        tricks_before = len(position["tricks"])
        if count == 5:
            for screen in (DESKTOP, SIDEWAYS, PHONE):
                page.set_viewport_size(screen)
                assert overlapping(page, ".open", ".pile .card, .stock, .plate, .reminders div") == []
                assert fits_without_scrolling(page)
            axe(page)
        page.keyboard.press("ArrowRight")


def test_a_rematch_is_shown_as_it_is_now(server, open_page, someone):
    ana = someone()
    match = ana.finish(against_computers(ana))
    rematch = ok(ana.command(match, "rematch"))
    page = open_page(address(server, match), person=ana, locale="ro-RO")
    expect(page.locator(RESULT)).to_contain_text("Se joacă revanșa!")

    ana.finish(rematch)

    expect(page.locator(RESULT)).to_contain_text("Revanșa s-a încheiat.")
    press(page, "Vezi revanșa")
    expect(page).to_have_url(address(server, rematch))


def test_an_abandoned_match_says_why_it_ended(server, open_page, someone, axe):
    ana = someone()
    match = against_computers(ana)
    ok(ana.command(ana.move(match), "leave"))

    page = open_page(address(server, match), person=ana)

    expect(page.locator(RESULT)).to_contain_text("Match abandoned")
    expect(page.locator(".why")).to_contain_text("Everyone left")
    axe(page)
