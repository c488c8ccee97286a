"""Before the deal: invitations, the waiting room, and backing out."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import accept, address, api, invite, match_of, press
from tests.support.client import ok
from tests.support.processes import until

PLAN = "seats => seats.map(seat => [seat.dataset.place, seat.querySelector('.number').textContent])"


def test_a_table_for_friends_always_has_a_clock(server, open_page):
    page = open_page(f"{server.url}/#/friends")
    clocks = page.get_by_role("group", name="Time for a move").locator("label")
    expect(clocks).to_have_text(["30 s", "1 min", "5 min", "1 hour", "1 day"])
    page.goto(server.url)

    invite(page, "Ana", ("Time for a move", "1 day"))

    assert match_of(page)["turn_seconds"] == 86400
    expect(page.locator(".middle")).to_contain_text("1 day a move")


def test_the_address_in_the_hosts_bar_invites_a_friend_and_survives_a_reload(server, open_page):
    host = open_page(server.url)
    link = invite(host, "Ana")
    assert host.url == link
    host.reload()
    expect(host.get_by_label("Invitation link")).to_have_value(link)

    guest = open_page(host.url)
    accept(guest, "Mihai")

    expect(host).to_have_url(guest.url)
    assert match_of(host)["status"] == "playing"


def test_an_invitation_keeps_up_and_numbers_the_seats_as_the_waiting_room_does(server, open_page, someone):
    match = someone("Ana").create(players=4)
    page = open_page(f"{server.url}/#/join/{match['code']}")
    expect(page.get_by_role("button", name="Sit here")).to_have_count(3)

    someone("Mihai").join(match, seat=1)

    expect(page.locator('.seat[data-seat="1"]')).to_contain_text("Mihai")
    plan = page.locator(".seat").evaluate_all(PLAN)
    page.get_by_role("button", name="seat 4").click()
    expect(page.get_by_role("heading", name="The table is set")).to_be_visible()
    assert page.locator(".seat").evaluate_all(PLAN) == plan
    assert match_of(page)["you"]["seat"] == 3


def test_a_public_table_that_fills_up_offers_to_watch(server, open_page, someone, forgive, axe):
    forgive("409")
    match = someone("Ana").create(visibility="public")
    page = open_page(f"{server.url}/#/join/{match['code']}")
    expect(page.get_by_role("button", name="Sit here")).to_be_visible()

    someone("Mihai").join(match)

    expect(page.get_by_role("heading", name="No seat is left")).to_be_visible()
    axe(page)
    press(page, "Watch the match")
    expect(page.get_by_text("Watching")).to_be_visible()


@pytest.mark.parametrize("way", ["back", "away"])
def test_backing_out_of_a_quick_match_gives_up_the_seat(server, open_page, someone, way, axe):
    ana = someone()
    match = ok(ana.post("/quick-match", players=5, wait_seconds=60))
    page = open_page(address(server, match), person=ana)
    expect(page.get_by_role("timer")).to_contain_text("The computer steps in")
    axe(page)

    if way == "back":
        press(page, "Back")
    else:
        page.goto("about:blank")

    until(lambda: ana.get(f"/matches/{match['id']}").json()["status"] == "abandoned")


def test_a_quick_match_that_has_started_is_kept_when_its_screen_is_left(server, open_page, someone):
    ana = someone()
    match = ok(ana.post("/quick-match", players=6, wait_seconds=60))
    page = open_page(address(server, match), person=ana)
    press(page, "Start now")
    press(page, "Menu")
    press(page, "Home")

    expect(page.get_by_role("heading", name="Back to your table")).to_be_visible()
    assert api(page, f"/matches/{match['id']}")["seats"][0]["bot"] is None
