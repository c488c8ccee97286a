"""A player does not lose their profile by accident, and can get rid of a device."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import address, api, press
from tests.support.apps import Club, with_token
from tests.support.client import ok

TOKEN = "localStorage.getItem('septica.token')"


def recovery_code(person):
    return ok(person.post("/players/me/recovery-code"), 201)["code"]


def works(person, code):
    return person.post("/players/sign-in/preview", code=code).status_code == 200


def other_device(person, name="Phone"):
    code = ok(person.post("/players/me/link-code"), 201)["code"]
    return with_token(person.http, ok(person.post("/players/sign-in", code=code, device=name), 201))


def device_ids(person):
    return [each["id"] for each in ok(person.get("/players/me/devices"))["results"]]


def press_in_sheet(page, name):
    press(page.get_by_role("dialog"), name)


def expect_to_be(page, name):
    expect(page.get_by_role("button", name=name, exact=True)).to_be_visible()


def expect_signed_out(page):
    expect(page.get_by_role("heading", name="This device was signed out")).to_be_visible()


@pytest.mark.parametrize("screen", ["private", "public", "computer"])
def test_a_device_that_was_signed_out_says_so_and_offers_to_enter_a_code(
    server, open_page, someone, forgive, axe, screen
):
    forgive("401")
    ana = someone("Ana")
    phone, code = other_device(ana), recovery_code(ana)
    if screen == "computer":
        page = open_page(f"{server.url}/#/computer", person=phone)
        expect_to_be(page, "Play")
    else:
        match = someone("Mihai").join(ana.create(visibility=screen, turn_seconds=3600))
        page = open_page(address(server, match), person=phone)
        expect(page.locator(".hand [data-move]")).to_have_count(4)

    ana.request("DELETE", f"/players/me/devices/{device_ids(ana)[0]}")

    expect_signed_out(page)
    page.reload()
    expect_signed_out(page)
    assert page.evaluate(TOKEN) is None
    axe(page)
    press(page, "Enter a code")
    page.get_by_label("Code").fill(code)
    press(page, "Sign in")
    expect_to_be(page, "Ana")


def test_signing_out_a_device_that_made_a_recovery_code_offers_to_replace_it(server, open_page, someone, axe):
    ana = someone("Ana")
    phone = other_device(ana)
    page = open_page(f"{server.url}/#/devices", person=ana)
    expect(page.get_by_text("You have no recovery code yet.")).to_be_visible()
    expect(page.locator(".row").first).to_contain_text("last used")
    stolen = recovery_code(phone)

    press(page, "Sign out")
    expect(page.get_by_role("dialog")).to_contain_text(
        "can sign in again if it knows your recovery code (made:"
    )
    axe(page)
    press(page, "Sign out and replace the code")

    expect_to_be(page, "Save it to a file")
    assert [works(ana, code) for code in (stolen, page.locator(".code").text_content())] == [False, True]
    assert phone.get("/players/me").status_code == 401
    page.reload()
    expect(page.locator(".recovery")).to_contain_text("Your code was made:")


def test_a_lost_answer_leaves_the_old_recovery_code_working(server, open_page, someone, forgive):
    forgive("ERR_FAILED", "404")
    ana = someone("Ana")
    old = recovery_code(ana)
    page = open_page(f"{server.url}/#/devices", person=ana)

    def lose_the_answer(route):
        assert route.fetch().status == 201
        route.abort()

    page.route("**/recovery-code", lose_the_answer, times=1)
    press(page, "Make a recovery code")
    press_in_sheet(page, "Make a recovery code")
    expect(page.locator("#toast")).to_have_text("The server cannot be reached.")
    assert works(ana, old)

    page.route("**/confirm", lambda route: route.fulfill(status=404, json={"detail": "No."}), times=1)
    press_in_sheet(page, "Make a recovery code")
    expect(page.locator(".recovery")).to_contain_text("This code may not work yet.")
    assert works(ana, old)

    press(page, "Confirm the code")
    expect_to_be(page, "Save it to a file")
    assert [works(ana, code) for code in (old, page.locator(".code").text_content())] == [False, True]


def test_the_profile_comes_along_with_the_cookies_alone(server, open_page):
    """This is what an iPhone gives a page on its home screen, and what Safari leaves after seven days."""
    safari = open_page(f"{server.url}/#/friends")
    safari.get_by_label("Your name").fill("Ioana")
    press(safari, "Open a table")
    expect(safari.get_by_label("Invitation link")).to_be_visible()
    cookies = safari.context.cookies()
    # Safari keeps a cookie for only seven days if a script has set it.
    assert [cookie["httpOnly"] for cookie in cookies] == [True]

    installed = open_page(server.url, storage_state={"cookies": cookies, "origins": []})

    expect_to_be(installed, "Ioana")
    assert api(installed, "/players/me")["id"] == api(safari, "/players/me")["id"]


def test_someone_with_results_is_asked_once_to_make_a_recovery_code(server, open_page, someone, axe):
    ana = someone("Ana")
    page = open_page(server.url, person=ana)
    expect_to_be(page, "Ana")
    expect(page.locator(".reminder")).to_be_hidden()

    ok(ana.command(someone("Mihai").join(ana.create()), "resign"))
    page.reload()
    expect(page.locator(".reminder")).to_be_visible()
    axe(page)
    press(page, "Make a recovery code")
    expect(page.get_by_role("button", name="Make a recovery code")).to_be_in_viewport()

    press(page, "Back")
    expect_to_be(page, "Ana")
    expect(page.locator(".reminder")).to_be_hidden()


def test_signing_out_of_a_borrowed_computer_leaves_nothing_behind(server, open_page, someone, forgive, axe):
    forgive("401")
    ana = someone("Ana")
    page = open_page(server.url, person=other_device(ana))
    second_tab = page.context.new_page()
    second_tab.goto(f"{server.url}/#/devices")
    expect(second_tab.locator(".row")).to_have_count(2)

    press(page, "Ana")
    press(page, "Sign out")
    expect(page.get_by_role("dialog", name="Sign out")).to_contain_text("a code from your other device")
    axe(page)
    press(page, "Sign out")

    expect(page.locator("#toast")).to_have_text("You have signed out.")
    expect(second_tab.locator(".row")).to_have_count(0)
    page.reload()
    expect_to_be(page, "Guest")
    assert (page.evaluate(TOKEN), page.context.cookies(), len(device_ids(ana))) == (None, [], 1)


def test_signing_out_of_the_only_device_warns_and_offers_a_recovery_code(server, open_page, someone):
    page = open_page(f"{server.url}/#/devices", person=someone("Ana"))
    press(page, "Sign out of this device")
    expect(page.get_by_role("dialog")).to_contain_text("you lose this profile and its matches for good")
    press_in_sheet(page, "Make a recovery code")
    expect(page.locator(".panel").first).to_contain_text("Recovery code")
    press(page, "Make a recovery code")
    expect_to_be(page, "Save it to a file")

    press(page, "Sign out of this device")
    expect(page.get_by_role("dialog")).to_contain_text("You can sign in again with your recovery code.")


def test_someone_who_came_by_an_apps_link_is_sent_back_to_the_app(server, open_page, someone, forgive):
    """Their token cannot make a recovery code, so they are never asked for one."""
    forgive("401")
    club = Club.on(server, someone().http)
    member = club.member("ana", name="Ana")
    ok(member.command(member.create(bots=[{}]), "resign"))
    page = open_page(club.link("ana"))
    expect_to_be(page, "Ana")
    expect(page.locator(".reminder")).to_be_hidden()
    press(page, "Ana")
    press(page, "Sign out")
    expect(page.get_by_role("dialog", name="Sign out")).to_contain_text("ask your app for a new link")

    member.request("DELETE", f"/players/me/devices/{device_ids(member)[0]}")
    page.reload()
    expect_signed_out(page)
    expect(page.get_by_text("ask the app for a new link")).to_be_visible()
    page.goto(club.link("ana"))
    expect_to_be(page, "Ana")


def test_ones_own_recovery_code_gives_no_warning_and_no_second_device(server, open_page, someone):
    ana = someone("Ana")
    ana.create()
    page = open_page(f"{server.url}/#/sign-in/{recovery_code(ana)}", person=ana)

    press(page, "Sign in")

    expect(page.locator("#toast")).to_contain_text("You are already signed in here.")
    assert (page.evaluate(TOKEN), len(device_ids(ana))) == (ana.token, 1)


def test_signing_a_device_out_takes_the_cancelled_qr_code_away(server, open_page, someone):
    ana = someone("Ana")
    other_device(ana)
    page = open_page(f"{server.url}/#/devices", person=ana)
    press(page, "Show a code")
    expect(page.locator(".qr")).to_be_visible()

    press(page, "Sign out")
    press_in_sheet(page, "Sign out")

    expect(page.locator(".qr")).to_have_count(0)
    expect_to_be(page, "Show a code")
