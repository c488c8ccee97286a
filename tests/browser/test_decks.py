"""The choice of deck, and the pictures that the table takes from the server."""

from playwright.sync_api import expect

from games.cards.names import card_name
from tests.browser.playing import LEGAL, address, against_computers, hand, press

SOURCES = "[...document.querySelectorAll('.card img, .chip img')].map(img => new URL(img.src).pathname)"
ALL_LOADED = "[...document.images].every(img => img.complete && img.naturalWidth)"


def test_the_chosen_deck_draws_and_names_every_card_and_is_remembered(server, open_page, someone, axe):
    ana = someone()
    page = open_page(address(server, against_computers(ana, players=3)), person=ana)
    expect(page.locator(LEGAL)).to_have_count(4)
    assert {path.split("/")[3] for path in page.evaluate(SOURCES)} == {"french"}

    press(page, "Menu")
    page.get_by_role("group", name="Cards", exact=True).get_by_label("German-suited").click()

    card = hand(page)[0]
    name = card_name(card, "german").en
    expect(page.locator(f'[data-move="{card}"] img')).to_have_attribute(
        "src", f"/static/cards/german/{card}.svg"
    )
    assert {path.split("/")[3] for path in page.evaluate(SOURCES)} == {"german"}
    page.wait_for_function(f"() => {ALL_LOADED}")
    axe(page)
    page.reload()
    page.get_by_role("button", name=name, exact=True).click()
    expect(page.get_by_role("log")).to_contain_text(name)


def test_the_stream_speaks_the_pages_language_and_not_the_browsers(server, open_page, someone):
    ana, bogdan = someone(), someone("Bogdan")
    match = bogdan.join(ana.create())
    page = open_page(
        address(server, match), person=ana, script="localStorage.setItem('septica.language', 'ro')"
    )
    expect(page.locator(".hand .card")).to_have_count(4)
    with page.expect_response("**/stream?*"):
        page.reload()

    bogdan.command(match, "reactions", reaction="hello")

    expect(page.get_by_role("log")).to_contain_text("Bogdan spune: „Salut!”")


def test_any_card_can_be_shown_after_the_connection_drops(server, open_page, someone, forgive):
    forgive("ERR_INTERNET_DISCONNECTED")
    ana = someone()
    page = open_page(address(server, against_computers(ana)), person=ana)
    page.wait_for_function(
        "() => new Set(performance.getEntriesByType('resource').map(each => each.name)"
        ".filter(name => name.includes('/static/cards/'))).size === 37"
    )

    page.context.set_offline(True)

    widths = page.evaluate("""async () => {
        const { face } = await import('/static/table/js/cards/face.js');
        const { CARDS } = await import('/static/table/js/cards/cards.js');
        return Promise.all(CARDS.map(face).map(img => img.decode().then(() => img.naturalWidth, () => 0)));
    }""")
    assert len(widths) == 32
    assert all(widths)
