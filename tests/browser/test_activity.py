"""Screens follow what happens elsewhere, without a reload."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import LEGAL, RESULT, address, against_computers, fits_without_scrolling, press
from tests.support.client import ok

LONG_NAME = "W" * 40
# Text that reaches a badge's left edge runs under it, whether or not the text's box is cut off there.
UNDER_A_BADGE = """() => [...document.querySelectorAll('.row:has(.standing) .name')].filter(name => {
    const range = document.createRange();
    range.selectNodeContents(name);
    const badge = name.closest('.row').querySelector('.standing');
    return range.getBoundingClientRect().right > badge.getBoundingClientRect().left;
}).length"""


@pytest.fixture
def people(someone):
    return someone("Ana"), someone("Mihai")


def play_until_the_turn_of(person, other, match):
    while (match := other.see(match))["you"]["legal_moves"]:
        other.move(match)
    return person.see(match)


def test_home_tells_of_a_win_by_resignation_until_it_has_been_seen(server, open_page, people, axe):
    ana, mihai = people
    match = mihai.join(ana.create(turn_seconds=3600))
    ana.move(play_until_the_turn_of(ana, mihai, match))
    play_until_the_turn_of(mihai, ana, match)
    page = open_page(server.url, person=ana)
    expect(page.locator(".running .standing")).to_have_text("In play")

    ok(mihai.command(match, "resign"))

    expect(page.locator(".running .standing")).to_have_text("Won")
    page.reload()
    expect(page.locator(".running .news")).to_contain_text("Mihai resigned.")
    axe(page)
    page.locator(".running .row").click()
    expect(page.locator(RESULT)).to_be_visible()
    page.go_back()
    expect(page.locator(".profile")).to_have_text("Ana")
    expect(page.locator(".running > *")).to_have_count(0)


def test_home_and_the_banner_say_that_the_computer_has_taken_the_seat(server, open_page, people):
    ana, mihai = people
    match = mihai.join(ana.create(turn_seconds=5))
    page = open_page(server.url, person=ana)

    while not (match := mihai.await_turn(match))["seats"][0]["away"]:
        match = mihai.move(match)

    expect(page.locator(".running .standing")).to_have_text("The computer plays for you")
    page.get_by_role("link", name="All on one page").click()
    expect(page.locator("#banner")).to_contain_text(
        "The computer is playing for you in your match with Mihai."
    )


def test_a_host_on_another_screen_is_called_when_the_table_starts(server, open_page, people, axe):
    ana, mihai = people
    match = ana.create(hosted=True, turn_seconds=60)
    page = open_page(address(server, match), person=ana)
    press(page, "Back")
    page.get_by_role("link", name="All on one page").click()

    play_until_the_turn_of(ana, mihai, mihai.join(match))

    banner = page.locator("#banner a")
    expect(banner).to_have_text(re.compile(r"It is your turn in your match with Mihai\.Time left: \d+ s"))
    expect(page).to_have_title("● Your turn · Șeptică")
    axe(page)
    banner.click()
    expect(page.locator(LEGAL).first).to_be_visible()
    expect(page.locator("#banner")).to_be_empty()


def test_the_banner_reaches_a_host_who_plays_the_computer_meanwhile(server, open_page, people):
    ana, mihai = people
    waiting = ana.create(hosted=True, turn_seconds=60)
    page = open_page(address(server, against_computers(ana)), person=ana)
    expect(page.locator(LEGAL).first).to_be_visible()

    play_until_the_turn_of(ana, mihai, mihai.join(waiting))

    expect(page.locator("#banner")).to_contain_text("It is your turn in your match with Mihai.")
    assert fits_without_scrolling(page)
    press(page, "Dismiss")
    expect(page.locator("#banner")).to_be_empty()


def test_an_invitation_is_declined_or_accepted_on_its_row(server, open_page, people, someone, axe):
    ana, mihai = people
    page = open_page(server.url, person=ana)
    declined = someone("Maria").create(invite=[{"player": ana.id}])
    expect(page.locator(".invitation")).to_contain_text("Maria invites you to a match.")
    expect(page.get_by_role("button", name="Decline")).to_be_in_viewport(ratio=1)
    axe(page)
    press(page, "Decline")
    expect(page.locator(".invitation")).to_have_count(0)
    assert ok(ana.get(f"/invitations/{declined['code']}"))["join_refusal"] == "declined"

    accepted = mihai.create(invite=[{"player": ana.id}], turn_seconds=86400)
    press(page, "Accept")

    expect(page).to_have_url(address(server, accepted))
    play_until_the_turn_of(ana, mihai, accepted)
    page.go_back()
    expect(page.locator(".running .deadline")).to_have_text("Time left: 24 h")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda ana, mihai, match: mihai.command(match, "kick", seat=1), "The host has taken back your seat"),
        (lambda ana, mihai, match: ana.command(match, "decline"), "You have declined this match."),
        (lambda ana, mihai, match: mihai.command(match, "cancel"), "This table is closed"),
    ],
    ids=["withdrawn", "declined elsewhere", "closed"],
)
def test_an_invitation_that_is_gone_says_why(server, open_page, people, forgive, axe, change, words):
    forgive("409")
    ana, mihai = people
    match = mihai.create(hosted=True, invite=[{"player": ana.id}])
    page = open_page(f"{server.url}/#/join/{match['code']}", person=ana)
    expect(page.get_by_text("A seat is kept for you.")).to_be_visible()

    ok(change(ana, mihai, match))

    for _ in ("as it happens", "after a reload"):
        expect(page.get_by_text(words)).to_be_visible()
        expect(page.get_by_text(re.compile("A seat is kept|Sit down|No seat is left"))).to_have_count(0)
        axe(page)
        page.reload()


def test_someone_who_was_removed_is_told_and_the_lobby_does_not_ask_them_to_join(server, open_page, people):
    ana, mihai = people
    match = ana.join(
        mihai.create(players=4, hosted=True, visibility="public", bots=[{"seat": 3}], turn_seconds=30)
    )
    page = open_page(server.url, person=ana)
    expect(page.locator(".running .standing")).to_have_text("Waiting")
    page.get_by_role("link", name="Public tables").click()
    row = page.locator(f'.row[href$="{match["id"]}"]')
    expect(row).to_contain_text("30 s a move · 1 computer")

    ok(mihai.command(match, "kick", seat=match["you"]["seat"]))

    expect(page.locator("#toast")).to_contain_text("You have lost your seat")
    expect(row.locator(".standing")).to_have_text("You were removed")
    ok(mihai.command(match, "cancel"))


def test_a_declined_rematch_is_taken_up_and_left_again_in_sight_of_its_host(
    server, open_page, people, someone, forgive
):
    forgive("404")
    ana, mihai, maria = *people, someone("Maria")
    match = maria.join(mihai.join(ana.create(players=3, hosted=True)))
    for person in (mihai, maria):
        ok(person.command(match, "resign"))
    rematch = ok(ana.command(match, "rematch", ask=True))
    host, guest = (
        open_page(address(server, rematch), person=ana),
        open_page(address(server, match), person=mihai),
    )

    for label, answer in (("Decline", "declined"), ("Rematch", "accepted"), ("Leave the table", "left")):
        press(guest, label)
        expect(host.locator(".answers p")).to_have_text([f"Mihai has {answer}."])


def test_a_declined_rematch_that_has_started_says_so_and_is_not_offered_again(
    server, open_page, people, forgive
):
    forgive("404")
    forgive("409")
    ana, mihai = people
    match = mihai.join(ana.create())
    ok(mihai.command(match, "resign"))
    rematch = ok(ana.command(match, "rematch", ask=True))
    page = open_page(address(server, match), person=mihai)
    press(page, "Decline")
    expect(page.locator(".rematch")).to_have_text("You are not in the rematch.")
    ok(ana.command(rematch, "start"))

    press(page, "Rematch")

    expect(page.locator(".rematch")).to_have_text("The rematch has no seat left for you.")
    expect(page.get_by_role("button", name="Rematch")).to_have_count(0)


def test_long_names_stay_clear_of_the_badges(server, open_page, someone):
    ana, other = someone(), someone(LONG_NAME)
    other.join(ana.create(turn_seconds=3600))
    other.create(invite=[{"player": ana.id}])
    page = open_page(server.url, person=ana)
    for screen, rows in (("", 2), ("matches", 1)):
        page.goto(f"{server.url}/#/{screen}")
        expect(page.locator(".row .name", has_text=LONG_NAME)).to_have_count(rows)
        assert page.evaluate(UNDER_A_BADGE) == 0


def test_a_quick_match_shows_who_is_online_and_keeps_waiting_or_starts_now(server, open_page, people, axe):
    ana, mihai = people
    ok(mihai.get("/activity"))
    page = open_page(server.url, person=ana)
    page.get_by_role("group", name="Players").get_by_label("4").check()
    page.get_by_label("Rules", exact=True).select_option("Sedma")
    press(page, "Quick match")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"after 1?\d s"))

    press(page, "Keep waiting")

    expect(page.get_by_role("timer")).to_have_text(re.compile(r"after [56]\d s"))
    expect(page.locator(".online")).to_have_text(re.compile(r"\d+ other (person is|people are) online"))
    match = ok(mihai.post("/quick-match", players=4, wait_seconds=60, rules={"preset": "sedma"}))
    ok(mihai.command(match, "wait"))
    expect(page.get_by_text("Mihai would like to keep waiting.")).to_be_visible()
    axe(page)
    press(page, "Start now")
    expect(page.locator(".hand [data-move]")).to_have_count(4)
