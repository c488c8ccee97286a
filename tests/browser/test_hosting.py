"""The host, choosing a partner, invitations, and telling people apart."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import address, invite, match_of, press
from tests.support.client import ok, refused


def test_only_the_host_starts_and_anyone_changes_seats(server, open_page, someone, axe):
    host = open_page(server.url)
    invite(host, "Ana", ("Players", "4"))
    mihai = someone("Mihai")
    guest = open_page(address(server, mihai.join(match_of(host))), person=mihai)
    expect(guest.get_by_text("or when Ana says so")).to_be_visible()
    expect(guest.get_by_role("button", name="Start with computers")).to_be_hidden()
    expect(guest.get_by_role("button", name="Remove")).to_have_count(0)

    guest.get_by_role("button", name="with Ana").click()

    expect(host.locator('.seat[data-seat="2"]')).to_contain_text("Mihai")
    axe(host)
    press(host, "Start with computers")
    expect(guest.locator('.table .seat[data-place="n"]')).to_contain_text("Anapartner")


@pytest.mark.parametrize("visibility", ["Invited only", "Anyone"])
def test_the_host_removes_a_stranger_who_is_told_so(server, open_page, someone, forgive, visibility):
    forgive("404")
    host = open_page(server.url)
    invite(host, "Ana", ("Players", "3"), ("Who can join", visibility))
    stranger = someone("Străinul")
    match = stranger.join(match_of(host))
    guest = open_page(address(server, match), person=stranger)
    expect(guest.get_by_role("heading", name="The table is set")).to_be_visible()

    press(host, "Remove Străinul")
    host.get_by_role("dialog").get_by_role("button", name="Remove Străinul").click()

    expect(guest.get_by_role("heading", name="You have lost your seat")).to_be_visible(timeout=40_000)
    expect(host.get_by_text("Waiting for 2 more players")).to_be_visible()
    refused(stranger.post("/matches/join", code=match["code"]), 403, "kicked")


def test_the_host_sees_who_has_accepted_and_who_has_declined(server, open_page, someone, axe):
    ana, mihai, maria, ion = map(someone, ("Ana", "Mihai", "Maria", "Ion"))
    match = ana.create(players=4, hosted=True, invite=[{"player": each.id} for each in (mihai, maria, ion)])
    host = open_page(address(server, match), person=ana)
    expect(host.locator(".caption", has_text="invited")).to_have_count(3)

    mihai.join(match)
    page = open_page(address(server, match), person=maria)
    expect(page.get_by_text("A seat is kept for you.")).to_be_visible()
    axe(page)
    press(page, "Decline")

    expect(page.get_by_role("button", name="Quick match")).to_be_visible()
    for _ in ("as it happens", "after a reload"):
        expect(host.locator(".answers p")).to_have_text(["Mihai has accepted.", "Maria has declined."])
        host.reload()


def test_a_player_can_close_their_invitations(server, open_page, someone):
    mihai = someone("Mihai")
    page = open_page(server.url, person=mihai)
    press(page, "Mihai")

    with page.expect_response("**/players/me"):
        page.get_by_role("switch", name="Others may invite me").uncheck()

    refused(someone().post("/matches", invite=[{"player": mihai.id}]), 403, "invitations_closed")


def test_namesakes_and_a_computers_namesake_wear_their_tags(server, open_page, someone, axe):
    people = [someone(name) for name in ("Ana", "\N{CYRILLIC CAPITAL LETTER A}na", "Iancu", "Mihai")]
    match = people[0].create(players=4, turn_seconds=3600)
    for person in people[1:]:
        match = person.join(match)
    page = open_page(address(server, match), person=people[3])
    tags = [f"#{seat['player']['tag']}" for seat in match["seats"][:3]]

    expect(page.locator(".seat .mark")).to_have_text(tags)
    axe(page)
    page.goto(f"{server.url}/#/matches")
    expect(page.locator(".row .mark")).to_have_text(tags)


def test_a_public_table_that_started_before_its_link_was_opened_offers_to_watch(
    server, open_page, someone, forgive
):
    forgive("409")
    ana = someone()
    public, private = (ana.create(visibility=visibility) for visibility in ("public", "private"))
    for match in (public, private):
        ok(ana.command(match, "start"))

    page = open_page(f"{server.url}/#/join/{private['code']}")
    expect(page.locator(".panel a")).to_have_text(["Home"])
    page.goto(f"{server.url}/#/join/{public['code']}")
    press(page, "Watch the match")

    expect(page.get_by_text("Watching")).to_be_visible()


def test_a_public_table_whose_seats_are_all_kept_can_be_watched_from_the_lobby(
    server, open_page, someone, axe
):
    host, friend = someone("Gazda cu invitați"), someone("Mihai")
    match = host.create(visibility="public", invite=[{"player": friend.id}])
    page = open_page(f"{server.url}/#/lobby")

    page.get_by_role("link", name="Gazda cu invitați").click()
    expect(page.get_by_text("You can watch once the match starts.")).to_be_visible()
    axe(page)
    friend.join(match)

    expect(page.get_by_text("Watching")).to_be_visible()


def test_the_lobby_can_show_only_tables_where_someone_is_online(server, open_page, someone):
    host = someone("Gazda de față")
    with host.stream(host.create(visibility="public")):
        page = open_page(f"{server.url}/#/lobby")

        with page.expect_response("**/lobby?*online=true"):
            page.get_by_role("switch", name="Only tables where someone is online").check()

        expect(page.get_by_role("link", name="Gazda de față")).to_be_visible()


def test_a_host_can_start_by_hand(server, open_page, someone, axe):
    host = open_page(server.url)
    url = invite(
        host, "Ana", ("Start of the match", "When I say so"), ("If someone leaves", "Forfeit after a minute")
    )
    guest = open_page(url, person=someone("Mihai"))
    press(guest, "Sit down")
    expect(guest.get_by_text("The match starts when Ana says so.")).to_be_visible()
    expect(guest.get_by_role("button", name="Close the table")).to_be_hidden()
    expect(host.get_by_role("button", name="Remove Mihai")).to_be_visible()
    axe(host)

    press(host, "Start the match")

    expect(guest.locator(".hand [data-move]")).to_have_count(4)
    assert match_of(guest)["absence"] == "forfeit"


def test_a_host_can_close_the_table(server, open_page, someone):
    ana, mihai = someone("Ana"), someone("Mihai")
    match = mihai.join(ana.create(players=3, hosted=True))
    host, guest = (open_page(address(server, match), person=person) for person in (ana, mihai))
    expect(guest.get_by_role("button", name="Leave the table")).to_be_visible()
    press(host, "Close the table")

    host.get_by_role("dialog").get_by_role("button", name="Close the table").click()

    expect(guest.get_by_text("The host closed the table.")).to_be_visible()
    expect(host.get_by_role("button", name="Quick match")).to_be_visible()
