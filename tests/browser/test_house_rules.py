"""Choosing a table's rules, learning of them before sitting down, and playing by them."""

from playwright.sync_api import expect

from tests.browser.playing import (
    DESKTOP,
    LEGAL,
    PHONE,
    SIDEWAYS,
    address,
    against_computers,
    choose,
    fits_without_scrolling,
    match_of,
    overlapping,
    press,
)
from tests.support.client import ok


def test_a_preset_takes_one_tap(server, open_page):
    page = open_page(f"{server.url}/#/computer")
    choose(page, "Rules", "Zsírozás")
    # With stakes, two wins can come of one game.
    expect(page.get_by_label("First to 2")).to_be_checked()

    press(page, "Play")

    expect(page.locator(".terms")).to_contain_text("Zsírozás")
    assert match_of(page)["rules"]["preset"] == "zsirozas"


def test_single_rules_are_the_servers_and_seat_two_teams_of_three(server, open_page, someone, axe):
    book = ok(someone().get("/rules"))
    names = {rule["id"]: rule for rule in book["rules"]}
    page = open_page(f"{server.url}/#/computer")
    choose(page, "Players", "6")
    choose(page, "Level", "Beginner")
    expect(page.get_by_role("group", name=names["sides"]["name"])).to_be_hidden()

    page.get_by_text("More rules").click()
    expect(page.locator("details legend")).to_have_text(
        [*(rule["name"] for rule in book["rules"]), "Wins that take the match"]
    )
    for rule, value in (("sides", 0), ("last_trick", 1)):
        choose(page, names[rule]["name"], names[rule]["values"][value]["name"])
    page.get_by_role("group", name="Wins that take").get_by_label("3", exact=True).check()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_label("4", exact=True).last).to_be_focused()
    axe(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.reload()
    press(page, "Play")

    expect(page.locator(".caption", has_text="partner")).to_have_count(2)
    expect(page.locator(".score")).to_have_count(2)
    match = match_of(page)
    assert (match["target"], match["rules"]["sides"], match["rules"]["last_trick"]) == (4, 2, True)


def test_someone_who_joins_sees_how_the_table_differs_first(server, open_page, someone, axe):
    ana = someone("Ana de la Sedma")
    ana.create(visibility="public", rules={"preset": "sedma"})
    book = ok(ana.get("/rules"))
    usual, sedma = (preset["rules"] for preset in book["presets"][:2])
    differences = [
        value["meaning"]
        for rule in book["rules"]
        for value in rule["values"]
        if usual.get(rule["id"]) != sedma.get(rule["id"]) and value["value"] == str(sedma[rule["id"]]).lower()
    ]
    page = open_page(f"{server.url}/#/lobby")
    row = page.get_by_role("link", name="Ana de la Sedma")
    expect(row.locator(".variant")).to_have_text("Sedma")

    row.click()

    expect(page.locator(".differences li")).to_have_text(differences)
    expect(page.get_by_role("button", name="Sit down")).to_be_visible()
    axe(page)


def test_six_who_play_alone_fit_every_screen(server, open_page, someone, axe):
    ana = someone()
    match = against_computers(ana, 6, rules={"preset": "sedma", "sides": 6})
    page = open_page(address(server, match), person=ana, locale="ro-RO")
    expect(page.locator(LEGAL).first).to_be_visible()
    expect(page.locator(".terms")).to_contain_text("Ultima mână: un punct · Miza: dublu și triplu")
    expect(page.locator(".cutter")).to_have_text(["7"])

    for screen in (DESKTOP, SIDEWAYS, PHONE):
        page.set_viewport_size(screen)
        assert fits_without_scrolling(page)
        assert overlapping(page, ".terms", ".score, .felt") == []
    page.locator(".terms").click()
    expect(page.locator(".differences li")).to_have_count(6)
    axe(page)
