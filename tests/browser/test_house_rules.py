"""Choosing a table's rules, learning of them before sitting down, and playing by them."""

from random import Random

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

PLAQUES = """window.plaques = [];
    new MutationObserver(changes => changes.forEach(change => change.addedNodes.forEach(node =>
        node.className === 'plaque' && plaques.push(node.textContent))))
    .observe(document, {childList: true, subtree: true})"""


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


def test_the_last_tricks_point_and_the_stake_are_shown_as_they_are_won(server, open_page, someone):
    people = [someone("Ana"), someone("Mihai")]
    rules = {"preset": "sedma", "continuing": "never"}
    chance = Random(1)

    def choice(match):
        """Mihai takes no trick that he can avoid, so that a game for a higher stake comes soon."""
        legal, lead = match["you"]["legal_moves"], match["game"]["trick"]["cards"][:1]
        takers = [move for move in legal if move[0] in ("7", *(card[0] for card in lead))]
        wanted = [move for move in legal if (move in takers) == (bool(lead) and match["you"]["seat"] == 0)]
        return chance.choice(wanted or legal)

    def before_a_sweep():
        """A match in which Ana has all eight points in the cards and is about to take the last trick."""
        while True:
            match = people[1].join(people[0].create(target=10, turn_seconds=3600, rules=rules))
            while match["status"] == "playing":
                person = people[match["turn"]["seat"]]
                match = match if match["you"]["legal_moves"] else person.see(match)
                move, game = choice(match), match["game"]
                sweeping = game["hand_sizes"] == [0, 1] and not game["points"][1]
                if sweeping and move[0] not in ("7", game["trick"]["cards"][0][0]):
                    return match
                match = person.move(match, move)

    match = before_a_sweep()
    page = open_page(address(server, match), person=people[0], script=PLAQUES)
    expect(page.locator(".pile")).to_have_count(1)

    after = people[1].move(match)

    stake = after["results"][-1]["stake"]
    expect(page.get_by_role("log")).to_contain_text(f"worth {stake} wins.")
    [plaque] = page.evaluate("plaques")
    assert f"It counts as {stake} wins." in plaque
    assert "9 – 0For the last trick, 1 point: You." in plaque
    expect(page.locator(".wins").first).to_have_text(f"{after['wins'][0]}/10")
