"""Blocking and reporting, the lists of people, and codes as people paste them."""

import json

from playwright.sync_api import expect

from tests.browser.playing import RESULT, address, api, box_of, choose, match_of, press
from tests.support.client import ok


def options_of(name):
    return f"{name}: profile, block or report"


def press_in_sheet(page, name):
    press(page.get_by_role("dialog"), name)


def blocked_by(person):
    return [each["player"]["id"] for each in ok(person.get("/players/me/blocks"))["results"]]


def send_report(page, reason):
    choose(page, "What is wrong?", reason)
    with page.expect_response("**/reports") as answer:
        press(page, "Send the report")
    expect(page.locator("#toast")).to_have_text("Thank you. The operator has your report.")
    assert answer.value.status == 201
    return json.loads(answer.value.request.post_data)


def test_a_player_blocked_from_their_seat_is_heard_no_more(server, open_page, someone, axe):
    ana, mihai, dana = someone("Ana"), someone("Mihai"), someone("Dana")
    match = ana.create(players=3, turn_seconds=3600)
    for person in (mihai, dana):
        person.join(match)
    page = open_page(address(server, match), person=ana)
    seat = page.get_by_role("button", name=options_of("Mihai"))
    assert min(box_of(seat)[side] for side in ("width", "height")) >= 44
    ok(mihai.command(match, "reactions", reaction="hello"))
    expect(page.locator('.bubble[data-seat="1"]')).to_be_visible()

    seat.click()
    axe(page)
    press_in_sheet(page, "Block")
    expect(page.get_by_role("dialog")).to_contain_text("is not told")
    press_in_sheet(page, "Block")
    expect(page.locator("#toast")).to_contain_text("Blocked: Mihai")
    assert blocked_by(ana) == [mihai.id]

    # After a reload, this young match is shown from its start, with its earlier reactions.
    page.reload()
    expect(page.get_by_role("log")).to_contain_text("Game 1 is dealt")
    for person in (mihai, dana):
        ok(person.command(match, "reactions", reaction="hello"))
    expect(page.locator('.bubble[data-seat="2"]')).to_be_visible()
    assert page.locator('.bubble[data-seat="1"]').count() == 0
    said = [event["text"] for event in ana.update(match, text=True)["events"] if event["type"] == "reaction"]
    assert [text in page.get_by_role("log").text_content() for text in said] == [False, False, True]


def test_a_player_is_reported_from_the_waiting_room_and_from_the_result(server, open_page, someone, axe):
    ana, mihai = someone("Ana"), someone("Mihai")
    match = mihai.join(ana.create(players=3, hosted=True))
    page = open_page(address(server, match), person=ana)
    press(page, options_of("Mihai"))
    press(page, "Report")
    press(page, "Send the report")
    expect(page.locator("#toast")).to_have_text("Choose what is wrong first.")
    axe(page)
    about_mihai = {"player": mihai.id, "match": match["id"]}
    assert send_report(page, "Offensive name") == {**about_mihai, "reason": "name", "note": ""}

    ok(ana.command(match, "start"))
    for person in (mihai, ana):
        ok(person.command(match, "resign"))
    expect(page.locator(RESULT)).to_be_visible()
    press(page, "Players")
    press_in_sheet(page, options_of("Mihai"))
    press(page, "Report")
    page.get_by_label("What happened?").fill("Slow")
    page.get_by_role("switch", name="Also block this player").check()
    with page.expect_response(f"**/blocks/{mihai.id}"):
        assert send_report(page, "Stalling") == {**about_mihai, "reason": "stalling", "note": "Slow"}
    assert blocked_by(ana) == [mihai.id]


def test_a_blocked_players_rematch_is_not_offered(server, open_page, someone):
    ana, mihai = someone("Ana"), someone("Mihai")
    match = ok(mihai.command(mihai.join(ana.create()), "resign"))
    ana.request("PUT", f"/players/me/blocks/{mihai.id}")
    ok(mihai.command(match, "rematch", ask=True))

    page = open_page(address(server, match), person=ana)

    expect(page.locator(".rematch")).to_have_text("You are not in the rematch.")
    expect(page.get_by_role("button", name="Accept the rematch")).to_have_count(0)


def test_a_profile_blocks_and_reports_and_the_list_unblocks(server, open_page, someone, axe):
    ana, mihai = someone("Ana"), someone("<i>Mihai")
    page = open_page(f"{server.url}/#/player/{mihai.id}", person=ana)
    press(page, "Report")
    assert send_report(page, "Harassment") == {"player": mihai.id, "reason": "harassment", "note": ""}
    press(page, "Block")
    press_in_sheet(page, "Block")
    expect(page.get_by_text("You have blocked this player.")).to_be_visible()

    page.goto(f"{server.url}/#/")
    press(page, "Ana")
    press(page, "Blocked players")
    expect(page.locator(".row bdi")).to_have_text(["<i>Mihai"])
    axe(page)
    press(page, "Unblock")

    expect(page.get_by_text("You have blocked nobody.")).to_be_visible()
    assert blocked_by(ana) == []


def test_a_recent_opponent_is_invited_and_a_refusal_is_told_plainly(server, open_page, someone, forgive, axe):
    forgive("403", "429")
    ana, mihai, dana = someone("Ana"), someone("Mihai"), someone("Dana")
    long_name = "Alexandra Constantinescu-Popescu"
    for other in (someone(long_name), dana, mihai):
        other.join(ana.create())
    dana.request("PUT", f"/players/me/blocks/{ana.id}")
    page = open_page(f"{server.url}/#/friends", person=ana)

    def invite(name):
        page.goto(f"{server.url}/#/opponents")
        press(page, f"Invite {name}")
        press(page, "Open a table")

    press(page, "Recent opponents")
    expect(page.locator(".row bdi")).to_have_text(["Mihai", "Dana", long_name])
    assert page.locator(".row").last.evaluate("row => row.scrollWidth <= row.clientWidth")
    axe(page)
    invite("Dana")
    expect(page.locator("#toast")).to_have_text("This player does not accept invitations.")
    invite("Mihai")
    expect(page.get_by_label("Invitation link")).to_be_visible()
    (invitation,) = ok(mihai.get("/inbox"))["invitations"]
    assert invitation["id"] == match_of(page)["id"]
    ok(mihai.command(invitation, "decline"))
    invite("Mihai")
    expect(page.locator("#toast")).to_contain_text("declined or withdrawn. Try again in 10 min.")


def test_codes_work_as_people_paste_them(server, open_page, someone):
    ana = someone("Ana")
    code = ana.create(players=3)["code"]
    page = open_page(f"{server.url}/#/join/{code}).")
    expect(page.get_by_role("button", name="Sit down")).to_be_visible()
    wide = "".join(chr(ord(char) + 0xFEE0) for char in code)
    for text in (f'"{code[:4]}-{code[4:]}".\u200b', wide, f"Come: {server.url}/#/join/{code}?utm=1 at 8"):
        page.goto(f"{server.url}/#/friends")
        page.get_by_label("Have a code?").fill(text)
        press(page, "Join")
        expect(page).to_have_url(f"{server.url}/#/join/{code}")

    page.goto(f"{server.url}/#/sign-in")
    page.get_by_label("Code").fill(f"`{ok(ana.post('/players/me/link-code'), 201)['url']}`.")
    press(page, "Sign in")
    expect(page.get_by_role("button", name="Ana", exact=True)).to_be_visible()
    assert api(page, "/players/me")["id"] == ana.id
