from playwright.sync_api import expect

from tests.browser.playing import (
    LEGAL,
    RESULT,
    accept,
    hand,
    invite,
    match_of,
    move,
    on_turn,
    play_to_the_end,
    press,
)

MARKUP = "<img src=x onerror=alert(1)>"


def shows_markup_as_text(page, selector):
    expect(page.locator(selector).filter(has_text=MARKUP).first).to_be_visible()
    expect(page.locator('img:not([src^="/static/cards/"], [src^="/static/avatars/"])')).to_have_count(0)


def test_two_people_play_a_match_by_invitation_though_one_goes_offline(server, open_page, axe, forgive):
    host = open_page(server.url)
    link = invite(host, MARKUP, ("Time for a move", "1 day"))
    axe(host)
    guest = open_page(link, viewport={"width": 1280, "height": 800})
    shows_markup_as_text(guest, ".seat")
    axe(guest)
    accept(guest, "Ștefan")
    shows_markup_as_text(guest, ".score")

    first = on_turn(host, guest)
    second = guest if first is host else host
    expect(second.locator(".hand [data-move]")).to_have_count(4)
    second.context.set_offline(True)
    expect(second.get_by_text("Reconnecting")).to_be_visible()
    [lead] = move(first)["game"]["trick"]["cards"]
    expect(second.locator(".pile")).to_have_count(0)
    second.context.set_offline(False)
    expect(second.locator(f'.pile [data-card="{lead}"]')).to_be_visible()
    expect(second.get_by_text("Reconnecting")).to_be_hidden()
    forgive("ERR_INTERNET_DISCONNECTED")

    play_to_the_end(host, guest)
    winner, loser = (host, guest) if match_of(host)["winner"] == 0 else (guest, host)
    expect(winner.locator(RESULT)).to_contain_text("You win the match!")
    expect(loser.locator(RESULT)).to_contain_text(f"{MARKUP if winner is host else 'Ștefan'} wins the match.")

    press(host, "Say something")
    press(host, "Good game!")
    expect(guest.get_by_role("log")).to_contain_text(f"{MARKUP} says: “Good game!”")
    press(host, "Rematch")
    press(guest, "Accept the rematch")
    for page in (host, guest):
        expect(page.locator(".hand [data-move]")).to_have_count(4)
    assert host.url == guest.url
    assert [seat["bot"] for seat in match_of(host)["seats"]] == [None, None]
    guest.goto(f"{server.url}/#/matches")
    shows_markup_as_text(guest, ".row")
    axe(guest)


def test_a_guest_chooses_the_partners_seat_and_computers_fill_the_rest(server, open_page):
    host = open_page(server.url)
    guest = open_page(invite(host, "Ana", ("Players", "4")))

    guest.get_by_label("Your name").fill("Mihai")
    guest.get_by_role("button", name="with Ana").click()
    expect(host.get_by_text("Waiting for 2 more players")).to_be_visible()
    press(host, "Start with computers")

    expect(guest.locator(".hand [data-move]")).to_have_count(4)
    expect(host.locator('.table .seat[data-place="n"]')).to_contain_text("Mihai")
    expect(host.get_by_role("timer")).to_contain_text(" s")
    expect(host.get_by_role("button", name="Hint")).to_be_hidden()


def test_a_stranger_watches_a_public_match_from_the_lobby_and_sees_no_hand(server, open_page, axe):
    host = open_page(server.url)
    guest = open_page(invite(host, MARKUP, ("Who can join", "Anyone")))
    accept(guest, "Watched Wanda")
    watcher = open_page(f"{server.url}/#/lobby")
    shows_markup_as_text(watcher, ".row")
    axe(watcher)

    watcher.get_by_role("link", name="Watched Wanda").click()
    expect(watcher.get_by_text("Watching")).to_be_visible()
    [lead] = move(on_turn(host, guest))["game"]["trick"]["cards"]

    expect(watcher.locator(f'.pile [data-card="{lead}"]')).to_be_visible()
    assert hand(watcher) == []


def test_someone_who_leaves_is_replaced_and_can_take_the_seat_back(server, open_page, axe):
    host = open_page(server.url)
    guest = open_page(invite(host, "Ana"))
    accept(guest, "Mihai")

    press(guest, "Menu")
    axe(guest)
    press(guest, "Leave the match")
    # The guest has not moved yet, so the match does not count for them.
    expect(guest.get_by_role("dialog")).to_contain_text("It counts neither as a win nor as a loss.")
    press(guest, "Leave the match")
    expect(host.locator('.seat[data-place="n"]')).to_contain_text("has left")
    expect(host.locator(LEGAL).first).to_be_visible()

    guest.get_by_role("link", name="Ana").click()
    press(guest, "Take my seat back")
    expect(host.locator('.seat[data-place="n"]')).not_to_contain_text("has left")
    expect(guest.locator(".plaque")).to_have_count(0)
