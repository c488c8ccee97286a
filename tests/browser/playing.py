"""What a person does at the table, and what the server says of it."""

from urllib.parse import urljoin

import httpx
from playwright.sync_api import expect

LEGAL = '[data-move][aria-disabled="false"]'
RESULT = ".plaque.result"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).or_(
        page.get_by_role("link", name=name, exact=True)
    ).click()


def choose(page, group, option):
    page.get_by_role("group", name=group).get_by_label(option, exact=True).check()


def api(page, path):
    """Reads the API as the page's guest."""
    token = page.evaluate("localStorage.getItem('septica.token')")
    url = urljoin(page.url, f"/api/v1{path}")
    return (
        httpx.get(url, headers={"Authorization": f"Bearer {token}"}, trust_env=False)
        .raise_for_status()
        .json()
    )


def match_of(page, path=""):
    return api(page, f"/matches/{page.url.rsplit('/', 1)[1]}{path}")


def hand(page):
    return page.locator(".hand [data-move]").evaluate_all("cards => cards.map(card => card.dataset.move)")


def start_against_computer(page, players=2):
    page.get_by_role("link", name="Play the computer").click()
    choose(page, "Players", str(players))
    choose(page, "Level", "Beginner")
    press(page, "Play")
    expect(page.locator(LEGAL).first).to_be_visible()


def invite(page, name, *choices):
    """Opens a table for friends and returns its invitation link."""
    page.get_by_role("link", name="Play with friends").click()
    page.get_by_label("Your name").fill(name)
    for group, option in choices:
        choose(page, group, option)
    press(page, "Open a table")
    return page.get_by_label("Invitation link").input_value()


def accept(page, name):
    page.get_by_label("Your name").fill(name)
    press(page, "Sit down")
    expect(page.locator(".hand [data-move]")).to_have_count(4)


def on_turn(*pages):
    """The page whose turn it is, according to the server."""
    seat = match_of(pages[0])["turn"]["seat"]
    return next(page for page in pages if match_of(page)["you"]["seat"] == seat)


def move(page):
    """Taps a legal move and waits until the server has it."""
    with page.expect_response("**/moves") as answer:
        page.locator(LEGAL).last.click()
    return answer.value.json()


def play_to_the_end(*pages):
    """Taps legal moves from inside the pages, which saves a round trip for each of a hundred moves."""
    for page in pages:
        page.evaluate(
            """([legal, result]) => {
                const timer = setInterval(() => {
                    if (document.querySelector(result)) clearInterval(timer);
                    else [...document.querySelectorAll(legal)].at(-1)?.click();
                }, 20);
            }""",
            [LEGAL, RESULT],
        )
    for page in pages:
        expect(page.locator(RESULT)).to_be_visible(timeout=200_000)


def fits_without_scrolling(page):
    return page.evaluate(
        """() => [...document.querySelectorAll('.table, .seat, .score, .pile, .dock button')].every(part => {
            const box = part.getBoundingClientRect();
            return box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
        }) && document.documentElement.scrollHeight <= innerHeight"""
    )
