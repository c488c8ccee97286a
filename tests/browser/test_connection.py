"""Losing the network, the stream, and the server itself."""

from playwright.sync_api import expect

from tests.browser.playing import LEGAL, address, against_computers, overlapping, own_moves, press
from tests.support.client import Person, connect
from tests.support.servers import EmbeddedServer

SIGN = "#connection"


def test_a_card_tapped_while_the_server_is_down_is_played_when_it_is_back(tmp_path, open_page, forgive):
    # Which network error a request meets depends on how far it had got when the server died.
    forgive("Failed to load resource: net::ERR_")
    with EmbeddedServer(tmp_path) as server:
        with connect(server.url) as http:
            ana = Person(http)
            page = open_page(address(server, against_computers(ana)), person=ana)
        card = page.locator(LEGAL).last.get_attribute("data-move")
        server.kill()

        page.locator(LEGAL).last.click()
        # More tries than any other call is given.
        for _ in range(4):
            page.wait_for_event("requestfailed", lambda request: request.url.endswith("/moves"))
        expect(page.locator(SIGN)).to_have_text("Reconnecting…")
        expect(page.locator(".status")).to_contain_text("Your move is kept")
        expect(page.locator(".sent")).to_have_attribute("data-move", card)
        server.start()

        expect(page.locator(f'[data-move="{card}"]')).to_have_count(0)
        expect(page.locator(SIGN)).to_be_empty()
        assert own_moves(page) == [card]
        page.close()


def test_the_table_goes_back_when_the_database_has_lost_a_move(tmp_path, open_page, forgive):
    forgive("Failed to load resource: net::ERR_")
    with EmbeddedServer(tmp_path) as server, connect(server.url) as http:
        ana = Person(http)
        page = open_page(address(server, against_computers(ana)), person=ana)
        card = page.locator(LEGAL).last.get_attribute("data-move")
        server.manage("backup", tmp_path / "backup")
        page.locator(LEGAL).last.click()
        expect(page.locator(f'[data-move="{card}"]')).to_have_count(0)

        server.kill()
        for file in server.data_dir.glob("septica.sqlite3*"):
            file.unlink()
        (tmp_path / "backup").rename(server.data_dir / "septica.sqlite3")
        server.start()

        page.locator(f'{LEGAL}[data-move="{card}"]').click()
        expect(page.locator(f'[data-move="{card}"]')).to_have_count(0)
        assert own_moves(page) == [card]
        page.close()


def test_whatever_fails_offline_says_so_and_keeps_the_table(server, open_page, someone, forgive, axe):
    forgive("ERR_INTERNET_DISCONNECTED")
    ana = someone()
    page = open_page(address(server, against_computers(ana)), person=ana)
    expect(page.locator(LEGAL).first).to_be_visible()
    page.context.set_offline(True)
    expect(page.locator(SIGN)).to_be_visible()

    assert overlapping(page, SIGN, ".bar") == []

    def expect_message():
        expect(page.get_by_role("alert")).to_have_text("The server cannot be reached.")
        page.get_by_role("alert").evaluate("alert => alert.replaceChildren()")

    press(page, "Hint")
    expect_message()
    press(page, "Menu")
    press(page, "Leave the match")
    expect_message()
    page.get_by_label("German-suited").click()
    expect_message()
    expect(page.get_by_label("French-suited")).to_be_checked()
    press(page, "English")
    press(page, "Magyar")
    expect_message()
    page.keyboard.press("Escape")
    page.locator(LEGAL).last.click()
    expect(page.locator(".status")).to_contain_text("Your move is kept")

    axe(page)


def test_a_lost_stream_shows_until_it_is_back(server, open_page, someone, forgive):
    forgive("ERR_FAILED")
    ana = someone()
    page = open_page(server.url, person=ana)
    page.route("**/stream?*", lambda route: route.abort())

    page.goto(address(server, against_computers(ana)))
    expect(page.locator(SIGN)).to_have_text("Reconnecting…")
    page.unroute("**/stream?*")

    expect(page.locator(SIGN)).to_be_empty()


def test_a_move_that_arrives_as_the_player_goes_home_does_not_undo_that(server, open_page, someone):
    ana = someone("Ana")
    match = against_computers(ana)
    # The browser announces a new address a moment after it has changed. This makes that moment last.
    unannounced = "addEventListener('hashchange', (event) => event.stopImmediatePropagation())"
    page = open_page(address(server, match), person=ana, script=unannounced)
    expect(page.locator(LEGAL).first).to_be_visible()
    page.evaluate("location.hash = '#/'")
    card = match["you"]["legal_moves"][0]
    ana.move(match, card)
    expect(page.locator(f'.hand [data-move="{card}"]')).to_have_count(0)
    assert page.evaluate("location.hash") == "#/"
