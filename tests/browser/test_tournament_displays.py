"""A tournament's page with the longest names, with many entries, on a television and in another site."""

from playwright.sync_api import expect

from tests.browser.playing import PHONE, SIDEWAYS, box_of, choose, overlapping, press
from tests.browser.test_tournaments import address, expect_qr_code_for
from tests.support.client import ok
from tests.support.processes import until
from tests.support.tournaments import Cup, names_in

TELEVISION = {"width": 1920, "height": 1080}
LONGEST_TITLE = "W" * 80
TEXT = ".entrant, .side > b, .ranking td, .stage :is(h2, p), h1, .round, .watch, .standing, .listed b"
# The bracket alone may be wider than the screen, because it scrolls.
FAULTS = """() => [...document.querySelectorAll('main *, dialog *')].filter(part => {
    const box = part.getBoundingClientRect();
    if (!part.checkVisibility() || part.closest('.spoken, legend, svg')) return false;
    const sticksOut = !part.closest('.bracket *') && (box.left < 0 || box.right > innerWidth);
    const isCut = part.matches('.tie, .pairing, .entry, .button') && part.scrollWidth > part.clientWidth + 1;
    const isSmall = part.matches('a, button, select') && Math.min(box.width, box.height) < 43.5;
    return sticksOut || isCut || isSmall;
}).map(part => part.outerHTML.slice(0, 120))"""
IN_SIGHT = """row => {
    const [box, list] = [row.getBoundingClientRect(), row.closest('.sheaf').getBoundingClientRect()];
    return box.top >= list.top && box.bottom <= list.bottom;
}"""


def longest_name(number):
    return f"{'W' * 38}{number:02}"


def expect_to_fit(page, axe):
    # An open sheet covers the page on purpose.
    text = f"dialog :is({TEXT})" if page.get_by_role("dialog").count() else TEXT
    for size in (SIDEWAYS, PHONE):
        page.set_viewport_size(size)
        assert page.evaluate(FAULTS) == []
        assert overlapping(page, text, text) == []
    axe(page)


def give_round_to_first_entries(cup, round):
    for pairing in cup.all("pairings", round=round):
        if not pairing["decided_by"]:
            ok(cup.rule(pairing, names_in(pairing)[0], "W" * 200))


def test_the_longest_names_fit_a_phone_from_the_entries_to_the_podium(server, someone, open_page, axe):
    cup = Cup(
        someone(longest_name(99)), name=LONGEST_TITLE, format="knockout", team_size=2, break_seconds=None
    )
    for number, first in enumerate(cup.enter(*map(longest_name, range(5))), 10):
        ok(cup.join(someone(longest_name(number)), partner_code=cup.see(first)["you"]["partner_code"]))
    page = open_page(f"{server.url}/#/enter/{cup.code}")
    expect(page.get_by_role("heading", name=LONGEST_TITLE)).to_be_visible()
    expect_to_fit(page, axe)
    page = open_page(f"{server.url}/#/tournaments", person=cup.organiser)
    expect(page.get_by_role("link", name=LONGEST_TITLE)).to_be_visible()
    expect_to_fit(page, axe)
    page.get_by_role("link", name=LONGEST_TITLE).click()
    expect(page.locator(".entries li")).to_have_count(5)
    expect_to_fit(page, axe)

    cup.start()
    expect(page.locator(".bracket h3")).to_have_text(["Quarter-finals", "Semi-finals", "Final"])
    # The three pairs with a bye have already reached the semi-finals.
    expect(page.locator("[data-coming] .entrant")).to_have_count(3)
    expect_to_fit(page, axe)
    choose(page, "Show", "Tables")
    page.get_by_role("button", name="Rule on table").click()
    expect(page.get_by_label("Reason")).to_be_visible()
    expect_to_fit(page, axe)
    press(page, "Close")
    for round in (1, 2, 3):
        give_round_to_first_entries(cup, round)
        if round < 3:
            cup.start()
    expect(page.get_by_role("list", name="Podium").locator(".entrant")).to_have_count(4)
    expect_to_fit(page, axe)
    choose(page, "Show", "Standings")
    expect_to_fit(page, axe)
    page.locator(".ranking .entry").first.click()
    expect(page.locator(".results li")).to_have_count(3)
    expect_to_fit(page, axe)


def test_a_large_knock_out_shows_ones_own_row_and_is_drawn_from_the_round_of_32(server, someone, open_page):
    cup = Cup(someone("Olga"), format="knockout", break_seconds=None)
    *_, last = cup.enter(*(f"Player {number}" for number in range(1, 53)))
    cup.start()
    until(lambda: cup.see(last)["you"]["match_id"])
    page = open_page(address(server, cup), person=last)
    expect(page.locator(".ranking tbody tr")).to_have_count(51)
    expect(page.locator(".ranking [aria-current] th")).to_have_text("Player 52")
    expect(page.locator(".tie")).to_have_count(0)
    press(page, "Show more")
    expect(page.locator(".ranking tbody tr")).to_have_count(52)

    give_round_to_first_entries(cup, 1)
    cup.start()

    expect(page.locator(".bracket ol").first.locator("li")).to_have_count(16)
    expect(page.get_by_text("You are out.")).to_be_visible()
    give_round_to_first_entries(cup, 2)
    cup.start()
    latest = page.get_by_role("heading", name="Round 3", level=3)
    until(lambda: box_of(latest)["x"] < 20)
    page.reload()
    until(lambda: box_of(latest)["x"] < 20)


def test_a_television_needs_no_profile_invites_the_room_and_turns_its_own_pages(
    server, someone, open_page, axe
):
    cup = Cup(someone("Olga"))
    phone = open_page(address(server, cup), person=cup.organiser)
    press(phone, "Menu")
    press(phone, "Show it on a screen")
    link = phone.get_by_label("Link for a television").input_value()
    axe(phone)
    press(phone, "Use this screen as a television")
    expect(phone.get_by_role("heading", name="Scan to enter")).to_be_visible()
    phone.close()
    screen = open_page("about:blank", viewport=TELEVISION)
    screen.clock.install()
    screen.goto(link)
    expect_qr_code_for(screen, f"{server.url}/#/enter/{cup.code}")

    cup.enter(*(f"Player {number}" for number in range(1, 21)))
    cup.start()

    expect(screen.locator("a.pairing")).to_have_count(10)
    rows = screen.locator(".ranking tbody tr")
    expect(rows.first).to_be_in_viewport()
    assert screen.evaluate("document.documentElement.scrollHeight") == TELEVISION["height"]
    assert (
        rows.first.locator(".entrant").evaluate("name => parseFloat(getComputedStyle(name).fontSize)") >= 28
    )
    axe(screen)
    for row in (rows.last, rows.first):
        until(lambda row=row: screen.clock.fast_forward(8000) or row.evaluate(IN_SIGHT))


def test_the_embedded_page_follows_the_scores_leads_to_a_table_and_hides_the_code(
    server, someone, open_page, axe, forgive
):
    cup = Cup(someone("Olga"), rounds=2, break_seconds=None)
    people = cup.enter("Ana", "Bogdan")
    page = open_page(ok(cup.command("ticket"))["embed_url"], person=cup.organiser)
    expect(page.locator(".entries .entry")).to_have_text(["Ana", "Bogdan"])
    assert cup.code not in page.content()
    cup.start()
    for person in people:
        cup.check_in(person)

    choose(page, "Show", "Tables")
    expect(page.locator(".pairing .side")).to_have_text(["Ana0", "Bogdan0"])
    expect(page.get_by_role("button")).to_have_count(0)
    axe(page)
    page.get_by_role("link", name="Watch").click()
    expect(page.locator(".match-label")).to_have_text("Round 1 · Cup")
    expect(page.locator(".hand [data-move]")).to_have_count(0)
    press(page, "Back")
    cup.give_to("Bogdan")
    expect(page.locator(".ranking .entry")).to_have_text(["Bogdan", "Ana"])

    forgive("404")
    page.goto(f"{server.url}/embed/tournament/{cup.id}")
    expect(page.get_by_role("heading", name="That did not work")).to_be_visible()
