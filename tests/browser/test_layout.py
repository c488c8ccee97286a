"""Every screen on a small phone, upright and sideways, in the longest language and with the longest names."""

import os
import re

import pytest
from playwright.sync_api import expect

from games.language import Text
from games.models.players import NAME_LENGTH
from tests.browser.layout import faults_on
from tests.browser.playing import LEGAL, NEXT_GAME, PHONE, RESULT, SIDEWAYS, against_computers, press
from tests.support.apps import Club
from tests.support.client import connect, ok, on_turn
from tests.support.endings import find_game, play_moves, seat_all
from tests.support.processes import ROOT
from tests.support.tournaments import Cup

# Namesakes get a tag beside their name, which makes it longer still.
WORD = "W" * NAME_LENGTH
WORDS = "Maximiliana Wilhelmina Brâncoveanu-Moruzi"[:NAME_LENGTH]
NAMES = (WORDS, WORD, WORD, WORDS, WORDS, WORD)
SEDMA = {"preset": "sedma"}


def hungarian(message, context=None):
    return (Text.in_context(context, message) if context else Text(message)).into("hu")


class Tour:
    """A walk through screens, which keeps what was wrong with each and the addresses that it has been to."""

    def __init__(self, server, open_page):
        self.server, self.open_page = server, open_page
        self.page, self.faults, self.addresses = None, {}, set()

    def become(self, person, route="", ready="h1"):
        if self.page:
            self.page.context.close()
        self.page = self.open_page(f"{self.server.url}/#/{route}", locale="hu-HU", person=person)
        self.wait_for(ready)

    def wait_for(self, selector):
        expect(self.page.locator("#screen:not([inert])").locator(selector).first).to_be_visible(
            timeout=60_000
        )

    def look(self, name):
        """With SCREENSHOTS set to a folder, this also saves the pictures there."""
        for held, size in (("sideways", SIDEWAYS), ("upright", PHONE)):
            self.page.set_viewport_size(size)
            if folder := os.environ.get("SCREENSHOTS"):
                self.page.screenshot(path=f"{folder}/{name}-{held}.png")
            if found := faults_on(self.page):
                self.faults[f"{name}, {held}"] = found

    def go(self, route, ready="h1"):
        self.addresses.add(route)
        self.page.evaluate("document.querySelector('#screen').replaceChildren()")
        self.page.goto(f"{self.server.url}/#/{route}")
        self.wait_for(ready)

    def visit(self, route, ready="h1", name=None):
        self.go(route, ready)
        self.look(name or route.partition("/")[0] or "home")

    def sheet(self, *labels, ready="h2"):
        """Press each label in turn, and look at the sheet that the last one opens."""
        for label in labels:
            scope = self.page.get_by_role("dialog") if label is not labels[0] else self.page
            press(scope, label)
        expect(self.page.get_by_role("dialog").locator(ready).first).to_be_visible()
        self.look(f"sheet-{labels[-1][:20]}")
        self.page.keyboard.press("Escape")


@pytest.fixture(scope="module")
def club(server):
    with connect(server.url) as http:
        yield Club.on(server, http)


def test_every_screen_fits_a_phone(server, open_page, someone, club):
    tour = Tour(server, open_page)
    for part in (tournaments, pages, waiting_rooms, tables, endings, learning):
        part(tour, someone, club)

    assert not tour.faults, "\n".join(f"{name}: {found}" for name, found in tour.faults.items())
    routes = re.findall(
        r"^  \[/(.+)/, \w+\],$", (ROOT / "septica_server/static/table/js/main.js").read_text(), re.M
    )
    assert routes
    assert [route for route in routes if not any(re.search(route, each) for each in tour.addresses)] == []


def pages(tour, someone, club):
    me, rival, program = someone(WORDS), someone(WORD), someone(WORD, kind="bot")
    table = rival.create(players=6, visibility="public", rules=SEDMA, turn_seconds=86400)
    program.join(table)
    rival.create(invite=[{"player": me.id}])
    seat_all([me, rival, program], players=3, visibility="public")
    ok(program.command(seat_all([me, program]), "resign"))
    for person in (me, rival):
        rated = ok(person.post("/quick-match", rated=True, wait_seconds=60))
    for _ in range(2):
        mover, rated = on_turn([me, rival], rated)
        mover.move(rated)
    ok(rival.command(rated, "resign"))
    me.request("PUT", f"/players/me/blocks/{someone(WORDS).id}")

    tour.become(me, ready=".running .row")
    tour.look("home")
    tour.sheet(WORDS)
    tour.sheet("Magyar")
    for route in ("computer", "friends", f"friends/{rival.id}"):
        tour.go(route, "summary")
        tour.page.locator("summary").click()
        tour.look(route[:8].replace("/", "-invite"))
    for route in ("lobby", "matches", "opponents", "blocked"):
        tour.visit(route, ".row")
    for route in ("ladder", "rules", "tutorial", "sign-in", "devices/recovery", f"player/{rival.id}"):
        tour.visit(route)
    tour.visit(f"join/{table['code']}", ".house")
    tour.visit(f"match/{rated['id']}", ".change", "rated-result")
    tour.go("devices")
    press(tour.page, hungarian("Show a code"))
    expect(tour.page.get_by_role("img", name=hungarian("QR code"))).to_be_visible()
    tour.look("devices-code")
    club.member("linked", name=WORD)
    tour.visit(club.link("linked").partition("#/")[2])


def waiting_rooms(tour, someone, club):
    people = [someone(name) for name in NAMES]
    tour.become(people[0])
    for players in (3, 4, 5, 6):
        settings = {"players": players, "hosted": True, "auto_start": False, "rules": SEDMA}
        match = seat_all(people[:players], **settings)
        tour.visit(f"match/{match['id']}", ".plan .round", f"waiting-{players}")
        ok(people[0].command(match, "cancel"))
    match = people[0].create(players=6, hosted=True, invite=[{"player": people[1].id}])
    tour.visit(f"match/{match['id']}", ".plan .round", "waiting-free")
    ok(people[0].command(match, "cancel"))
    tour.wait_for(".panel .button[href]")
    tour.look("closed")
    members = [club.member(f"check-in-{seat}", name=name) for seat, name in enumerate(NAMES)]
    match = club.seat(*(f"check-in-{seat}" for seat in range(6)), check_in_seconds=3600, label=WORDS)
    tour.become(members[0], f"match/{match['id']}", ".plan")
    tour.look("check-in")


def seat_for_game(club, name, players, wanted, sides, **settings):
    """Seat people at a prepared deal, so that every run looks at the same cards. Return its moves too."""
    deal, moves = find_game(wanted, players, **SEDMA, sides=sides)
    ids = [f"{name}-{seat}" for seat in range(players)]
    people = [club.member(id, name=NAMES[seat]) for seat, id in enumerate(ids)]
    return people, club.seat(*ids, turn_seconds=3600, **deal, **settings), moves


def tables(tour, someone, club):
    for players, sides in ((6, 6), (5, 5), (4, 4), (3, 3), (2, 2)):
        name = f"table-{players}"
        people, match, moves = seat_for_game(club, name, players, lambda game: True, sides, target=3)
        match = play_moves(people, match, moves[: 3 * players + 1])
        tour.become(people[0], f"match/{match['id']}", ".seat")
        tour.look(name)
    people = [someone(name) for name in NAMES[:4]]
    match = seat_all(people, players=4, rules=SEDMA)
    while not match["game"]["tricks"]:
        mover, match = on_turn(people, match)
        match = mover.move(match)
    tour.become(people[0], f"match/{match['id']}", ".seat")
    tour.look("table-of-pairs")
    menu = hungarian("Menu")
    tour.sheet(menu)
    tour.sheet(menu, hungarian("Name and face"), ready="input")
    tour.sheet(hungarian("Last trick", "the trick before this one"))
    tour.sheet(hungarian("Say something"))
    tour.sheet(menu, hungarian("Rules"), ready=".prose")
    tour.sheet(menu, hungarian("Link for watching"), ready="input[readonly]")
    tour.sheet(menu, hungarian("Players"), ready=".row")
    for label in ("Leave the match", "Resign"):
        tour.sheet(menu, hungarian(label), ready=f"button:text('{hungarian('Cancel')}')")
    ticket = ok(people[0].command(match, "ticket", spectator=True))
    tour.page.goto(ticket["embed_url"])
    tour.wait_for(".seat")
    tour.look("embedded")


def has_much_to_explain(game):
    """Six sides have six scores to show. Two sides can have a double or a triple."""
    return game.winner == 0 and (game.players == 6 or game.stake > 1)


def endings(tour, someone, club):
    for players, sides in ((2, 2), (4, 2), (6, 6)):
        name = f"ending-{players}"
        people, match, moves = seat_for_game(
            club, name, players, has_much_to_explain, sides, target=5, label=WORDS
        )
        match = play_moves(people, match, moves[:-1])
        tour.become(people[1], f"match/{match['id']}", ".pile")
        play_moves(people, match, moves[-1:])
        tour.wait_for(NEXT_GAME)
        tour.look(f"game-over-{players}")
        tour.sheet(hungarian("Score sheet"), ready=".chip")
        for person, seat in zip(people, match["seats"], strict=True):
            if seat["side"] != 1:
                ok(person.command(match, "resign"))
        tour.wait_for(f"{RESULT} .chip")
        tour.look(f"result-{players}")
        tour.visit(f"review/{match['id']}/1/{players}", ".chances", f"review-{players}")


def learning(tour, someone, club):
    me = someone(WORDS)
    match = against_computers(me, 4, target=1)
    tour.become(me, f"match/{match['id']}", LEGAL)
    press(tour.page, hungarian("Hint"))
    tour.wait_for("[data-best]")
    tour.look("hint")
    for step in range(1, 13):
        tour.visit(f"tutorial/{step}", LEGAL, f"lesson-{step}")


def tournaments(tour, someone, club):
    cup = Cup(someone(WORD), name=WORDS, visibility="public", rules=SEDMA, check_in_seconds=3600)
    cup.enter(*NAMES[:3])
    tour.become(cup.organiser)
    tour.visit("tournaments", ".row")
    tour.visit("new-tournament", "form")
    tour.visit(f"tournament/{cup.id}", name="tournament-open")
    tour.become(someone(WORDS))
    tour.visit(f"enter/{cup.code}")
    cup.start()
    tour.visit(f"tournament/{cup.id}/tv", name="television")
    tour.become(cup.people[WORDS])
    tour.visit(f"tournament/{cup.id}", name="tournament-playing")


@pytest.mark.parametrize(
    ("spoiling", "fault"),
    [
        (
            "tile.querySelector('b').style.cssText = 'width: 20px; overflow: hidden'",
            "cut: ",
        ),
        ("tile.style.translate = '0 60px'", "covered: "),
        ("tile.querySelector('b').style.translate = '0 20px'", "overlapping: "),
        ("tile.style.cssText = 'height: 43px; min-height: 0'", "×43 px"),
    ],
)
def test_the_check_notices_each_kind_of_fault(server, open_page, spoiling, fault):
    page = open_page(server.url)
    page.locator(".tile").first.evaluate(f"tile => {{ {spoiling} }}")
    assert any(fault in found for found in faults_on(page))
