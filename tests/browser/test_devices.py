"""One player on several devices, and what waits for them on the first screen."""

from playwright.sync_api import expect

from tests.browser.playing import address, against_computers, api, press
from tests.support.client import ok


def test_a_code_brings_the_player_to_a_second_device_which_the_first_can_sign_out(
    server, open_page, someone, forgive, axe
):
    forgive("401")
    ana = someone("Ana")
    first = open_page(f"{server.url}/#/devices", person=ana)
    with first.expect_response("**/link-code") as answer:
        press(first, "Show a code")
    link = answer.value.json()
    expect(first.locator(".code")).to_have_text(link["code"])
    expect(first.get_by_role("img", name="QR code")).to_be_visible()
    first.wait_for_function("() => document.querySelector('.qr').naturalWidth > 0")
    axe(first)

    second = open_page(link["url"])
    expect(second.get_by_label("Code")).to_have_value(link["code"])
    axe(second)
    press(second, "Sign in")

    expect(second.get_by_role("button", name="Ana")).to_be_visible()
    assert api(second, "/players/me")["id"] == ana.id
    expect(first.locator(".row bdi")).to_have_text(["Chrome, Linux", "The first device"])
    expect(first.locator(".qr")).to_have_count(0)
    press(first, "Sign out")
    first.get_by_role("dialog").get_by_role("button", name="Sign out").click()
    expect(first.locator(".row")).to_have_count(1)
    expect(second.get_by_role("heading", name="This device was signed out")).to_be_visible()


def test_a_saved_recovery_code_signs_in_but_warns_a_guest_who_has_matches(server, open_page, someone, axe):
    ana, other = someone("Ana"), someone("Mihai")
    other.create()
    page = open_page(f"{server.url}/#/devices", person=ana)
    press(page, "Make a recovery code")
    with page.expect_download() as download:
        press(page, "Save it to a file")
    code = download.value.path().read_text(encoding="utf-8").split()[-1]
    expect(page.get_by_text(code)).to_be_visible()
    axe(page)

    page = open_page(f"{server.url}/#/devices", person=other)
    press(page, "I already have a code")
    page.get_by_label("Code").fill(code.lower())
    press(page, "Sign in")
    expect(page.get_by_role("dialog")).to_contain_text("has matches of its own")
    assert api(page, "/players/me")["id"] == other.id
    press(page, "Replace this profile")

    expect(page.get_by_role("button", name="Ana")).to_be_visible()


def test_a_wrong_code_is_explained_and_loses_nothing(server, open_page, someone, forgive):
    forgive("404")
    ana = someone()
    page = open_page(f"{server.url}/#/sign-in/ZZZZZZZZ", person=ana)

    with page.expect_response("**/sign-in/preview") as answer:
        press(page, "Sign in")

    expect(page.get_by_role("alert")).to_have_text(answer.value.json()["detail"])
    assert api(page, "/players/me")["id"] == ana.id


def test_invitations_and_turns_come_to_the_first_screen_by_themselves(server, open_page, someone, axe):
    ana, mihai = someone("Ana"), someone("Mihai")
    page = open_page(server.url, person=ana)
    expect(page.get_by_role("button", name="Ana")).to_be_visible()

    match = mihai.create(invite=[{"player": ana.id}], turn_seconds=3600)
    page.get_by_role("link", name="Mihai").filter(has_text="Invited").click()
    press(page, "Sit down")
    expect(page).to_have_url(address(server, match))
    while (match := ana.see(match))["you"]["legal_moves"]:
        ana.move(match)
    page.goto(f"{server.url}/#/")
    expect(page.locator(".running .standing")).to_have_text("In play")

    while (match := mihai.see(match))["you"]["legal_moves"]:
        mihai.move(match)

    expect(page.locator(".running .standing")).to_have_text("Your turn")
    expect(page).to_have_title("● Your turn · Șeptică")
    axe(page)
    ok(mihai.command(match, "resign"))
    expect(page.locator(".running h2")).to_have_text("While you were away")
    expect(page).to_have_title("Șeptică")


def test_every_waiting_turn_is_listed(server, open_page, someone):
    ana = someone()
    for _ in range(5):
        against_computers(ana)

    page = open_page(server.url, person=ana)

    expect(page.locator(".running .standing")).to_have_text(["Your turn"] * 5)
