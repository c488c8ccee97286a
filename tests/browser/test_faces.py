"""Choosing a face and a name, and who sees them."""

from playwright.sync_api import expect

from tests.browser.playing import address, api, press

LOADED = "[...document.querySelectorAll('.faces img')].filter(picture => picture.naturalWidth).length"


def picture(avatar):
    return f"/static/avatars/{avatar}.svg"


def test_a_new_visitor_chooses_among_the_drawn_faces(server, open_page, axe):
    page = open_page(server.url)
    press(page, "Guest")
    press(page, "Choose your face")
    page.get_by_label("Woman in a beret").check()
    page.wait_for_function(f"() => {LOADED} === 20")
    axe(page)

    press(page, "Save")

    expect(page.locator(".profile img")).to_have_attribute("src", picture("beret"))
    assert api(page, "/players/me")["avatar"] == "beret"


def test_a_name_and_a_face_changed_at_the_table_show_to_everyone(server, open_page, someone):
    ana, mihai = someone("Ana"), someone("Mihai")
    match = mihai.join(ana.create(turn_seconds=3600))
    own, other = (open_page(address(server, match), person=person) for person in (ana, mihai))
    expect(other.locator('.seat[data-seat="0"]')).to_contain_text("Ana")
    press(own, "Menu")
    press(own, "Name and face")
    own.get_by_label("Your name").fill("Anișoara")
    own.get_by_label("Woman with curls").check()

    press(own, "Save")

    for page in (own, other):
        seat = page.locator('.seat[data-seat="0"]')
        expect(seat).to_contain_text("Anișoara")
        expect(seat.locator(".face")).to_have_attribute("src", picture("curls"))
    for screen in ("matches", "opponents", f"player/{ana.id}"):
        other.goto(f"{server.url}/#/{screen}")
        expect(other.locator(".page .portrait")).to_have_attribute("src", picture("curls"))
