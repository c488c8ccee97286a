"""What a person does at the table, and what the server says of it."""

from urllib.parse import urljoin

import httpx
from playwright.sync_api import expect

from tests.support.processes import until

WHOLE_CHROMIUM = ["chromium", "chromium-browser"]
LEGAL = '[data-move][aria-disabled="false"]'
RESULT = ".plaque.result"
NEXT_GAME = ".next-game:enabled"
PHONE = {"width": 360, "height": 640}
SIDEWAYS = {"width": 640, "height": 360}
DESKTOP = {"width": 1280, "height": 800}
BEGINNER = {"level": "beginner"}
TAP_TO_THE_END = f"""(() => {{
    const timer = setInterval(() => {{
        if (document.querySelector('{RESULT}')) clearInterval(timer);
        else [...document.querySelectorAll('{LEGAL}, {NEXT_GAME}')].at(-1)?.click();
    }}, 20);
}})()"""
# Headless Chromium never hides a tab.
HIDE = """Object.defineProperty(document, 'hidden', {value: true, configurable: true});
    document.dispatchEvent(new Event('visibilitychange'))"""
SHOW = HIDE.replace("true", "false", 1)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).or_(
        page.get_by_role("link", name=name, exact=True)
    ).click()


def choose(page, group, option):
    page.get_by_role("group", name=group, exact=True).get_by_label(option, exact=True).check()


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
    route, key = page.url.rsplit("/", 2)[1:]
    match_id = api(page, f"/invitations/{key}")["id"] if route == "join" else key
    return api(page, f"/matches/{match_id}{path}")


def address(server, match, screen="match"):
    return f"{server.url}/#/{screen}/{match['id']}"


def against_computers(person, players=2, **settings):
    """A new match, at the person's first turn."""
    settings = {"bots": [BEGINNER] * (players - 1), **settings}
    return person.await_turn(person.create(players=players, **settings))


def finish_together(people, match, choose_move=lambda legal: legal[0]):
    """Plays a match of people, given by seat, to its end."""
    match = people[0].see(match)
    while match["status"] == "playing":
        person = people[match["turn"]["seat"]]
        if not match["you"]["legal_moves"]:
            match = person.see(match)
        match = person.move(match, choose_move(match["you"]["legal_moves"]))
    return match


def own_moves(page):
    match, events = match_of(page), match_of(page, "/events")["events"]
    moves = [event for event in events if event["type"] == "move_made" and event["by"] == "player"]
    return [event["move"] for event in moves if event["seat"] == match["you"]["seat"]]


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
        page.evaluate(TAP_TO_THE_END)
    for page in pages:
        expect(page.locator(RESULT)).to_be_visible(timeout=200_000)


def box_of(locator):
    """Where an element is. Playwright gives no box for one that the page replaces at that moment."""
    return until(locator.bounding_box)


def fits_without_scrolling(page):
    return page.evaluate(
        """() => [...document.querySelectorAll('.table, .seat, .score, .pile, .dock button')].every(part => {
            const box = part.getBoundingClientRect();
            return box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
        }) && document.documentElement.scrollHeight <= innerHeight"""
    )


def overlapping(page, one, other):
    """The texts of the pairs of visible elements, one of each selector, that cover each other."""
    return page.evaluate(
        """([one, other]) => [...document.querySelectorAll(one)].flatMap(a =>
            [...document.querySelectorAll(other)].filter(b => {
                const [p, q] = [a.getBoundingClientRect(), b.getBoundingClientRect()];
                return a !== b && Math.min(p.right, q.right) - Math.max(p.left, q.left) > 1
                    && Math.min(p.bottom, q.bottom) - Math.max(p.top, q.top) > 1;
            }).map(b => [a.textContent, b.textContent]))""",
        [one, other],
    )
