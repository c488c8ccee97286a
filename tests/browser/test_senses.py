"""Sound, the tab's title, vibration, motion and the pace of play."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    HIDE,
    LEGAL,
    address,
    against_computers,
    choose,
    move,
    press,
)
from tests.support.processes import until

# Notes each tone and each burst of noise as it starts, and lets it sound.
LISTEN = """window.heard = [];
    const [tone, filter] = [OscillatorNode, BiquadFilterNode];
    window.OscillatorNode = class extends tone {
        constructor(context, options) { super(context, options); heard.push(options.frequency); }
    };
    window.BiquadFilterNode = class extends filter {
        constructor(context, options) { super(context, options); heard.push(options.frequency); }
    };
    window.buzzes = [];
    navigator.vibrate = pattern => buzzes.push(pattern);"""
CARD, CUT, TRICK, TURN = 1800, 3200, 900, 880
RESULTS = {1047: "won", 262: "lost", 440: "void"}


def pair(someone, **settings):
    """Two people by seat, and their match."""
    people = [someone("Ana"), someone("Mihai")]
    return people, people[1].join(people[0].create(turn_seconds=3600, **settings))


def a_cut(match):
    game = match["game"]
    led = [card[:-1] for card in game["trick"]["cards"][:1] if card[:-1] != "7"]
    return next((move for move in match["you"]["legal_moves"] if led and move[0] == "7"), None)


def test_a_card_a_cut_a_trick_a_turn_and_a_result_each_have_their_sound(server, open_page, someone):
    people, match = pair(someone, target=10)
    page = open_page(address(server, match), person=people[0], script=LISTEN)
    page.locator(".felt").click()
    chance, cuts, games = Random(1), 0, 0

    while not (cuts and match["results"]):
        match = people[match["turn"]["seat"]].see(match)
        cuts += bool(cut := a_cut(match))
        match = people[match["turn"]["seat"]].move(match, cut or chance.choice(match["you"]["legal_moves"]))
        if len(match["results"]) > games:
            games += 1
            press(page, "Next game")
        # A table that falls far behind skips to the present, in silence.
        expect(page.locator(".pile .card")).to_have_count(len(match["game"]["trick"]["cards"]))

    outcome = {0: "won", 1: "lost", None: "void"}[match["results"][0]["winner"]]
    heard = until(lambda: (heard := page.evaluate("heard")) and RESULTS.keys() & heard and heard)
    assert {CARD, CUT, TRICK, TURN} <= set(heard)
    assert next(RESULTS[pitch] for pitch in heard if pitch in RESULTS) == outcome


def test_a_win_by_resignation_is_heard(server, open_page, someone):
    people, match = pair(someone)
    page = open_page(address(server, match), person=people[0], script=LISTEN)
    page.locator(".felt").click()

    people[1].command(match, "resign")

    until(lambda: [RESULTS[pitch] for pitch in page.evaluate("heard") if pitch in RESULTS] == ["won"])


def test_the_sound_switch_and_the_pace_are_remembered(server, open_page, someone, axe):
    ana = someone()
    page = open_page(address(server, against_computers(ana)), person=ana, script=LISTEN)
    press(page, "Menu")
    page.get_by_role("switch", name="Sound").uncheck()
    choose(page, "Pace of play", "Brisk")
    axe(page)

    page.reload()
    card = page.locator(LEGAL).last.get_attribute("data-move")
    move(page)
    expect(page.locator(f'[data-move="{card}"]')).to_have_count(0)
    expect(page.locator(LEGAL).first).to_be_visible()

    assert page.evaluate("heard") == []
    press(page, "Menu")
    expect(page.get_by_role("switch", name="Sound")).not_to_be_checked()
    expect(page.get_by_label("Brisk")).to_be_checked()


@pytest.mark.parametrize(("pace", "pause"), [("slow", 1568), ("fast", 490)])
def test_the_pace_sets_how_long_a_finished_trick_stays(server, open_page, someone, pace, pause):
    people, match = pair(someone)
    script = f"""localStorage.setItem('septica.pace', '{pace}');
        const wait = setTimeout;
        window.pauses = [];
        window.setTimeout = (action, ms) => (pauses.push(Math.round(ms)), wait(action, ms));"""
    while not match["game"]["tricks"]:
        person = people[match["turn"]["seat"]]
        match = person.see(match)
        match = person.move(match, match["you"]["legal_moves"][-1])
        if match["turn"]["number"] == 2:
            page = open_page(address(server, match), person=people[0], script=script)
            expect(page.locator(".pile")).to_have_count(1)

    until(lambda: pause in page.evaluate("pauses"))


def test_a_turn_in_a_hidden_tab_changes_the_title_and_vibrates(server, open_page, someone):
    people, match = pair(someone)
    first, second = people[match["turn"]["seat"]], people[1 - match["turn"]["seat"]]
    page = open_page(address(server, match), person=second, script=LISTEN, locale="ro-RO")
    page.locator(".felt").click()
    expect(page).to_have_title("Masa de joc · Șeptică")
    page.evaluate(HIDE)

    first.move(first.see(match))

    expect(page).to_have_title("● E rândul tău · Șeptică")
    assert len(page.evaluate("buzzes")) == 1
    page.goto(f"{server.url}/#/rules")
    expect(page.get_by_role("heading", level=1)).to_have_text("Reguli")
    expect(page).to_have_title("● E rândul tău · Șeptică")
    second.move(second.see(match))
    expect(page).to_have_title("Reguli · Șeptică")


def test_with_reduced_motion_nothing_moves(server, open_page, someone):
    ana = someone()
    script = """window.moved = [];
        Element.prototype.animate = function () { moved.push(this.className); };
        onanimationstart = ontransitionstart = event => moved.push(event.type);"""
    page = open_page(server.url, person=ana, script=script)
    page.goto(address(server, against_computers(ana)))
    card = page.locator(LEGAL).last.get_attribute("data-move")

    move(page)
    expect(page.locator(f'[data-move="{card}"]')).to_have_count(0)
    press(page, "Menu")

    assert page.evaluate("moved") == []
