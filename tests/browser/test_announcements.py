"""Endings too rare to wait for, made by the engine and handed to the page as the server would."""

from random import Random

import pytest
from playwright.sync_api import expect

from games.engine.deck import shuffled
from games.engine.match import Seat
from games.engine.offline import NIL_ID, dealt, moved
from games.engine.view import event_view, view

NAMES = {"ana": "Ana", "mihai": "Mihai"}


def last_move_of_a_game(points):
    """The match before the last move of a game that ends with `points`, and the update that follows."""
    chance = Random(1)
    while True:
        state, _ = dealt(tuple(map(Seat, NAMES)), 0, shuffled(2, chance))
        while not state.game.finished:
            before = state
            state, entries = moved(state, chance.choice(state.game.legal_moves))
        if state.game.points == points:
            events = [event_view(entry, 2, None, NAMES) for entry in entries]
            return view(before, None, NAMES), {"events": events, "match": view(state, None, NAMES)}


@pytest.mark.parametrize(
    ("points", "words"),
    [((8, 0), "Toate punctele!Ana wins the game.8 – 0"), ((4, 4), "4 – 4The game is void")],
)
def test_the_end_of_a_game_is_announced(server, open_page, points, words):
    match, update = last_move_of_a_game(points)
    page = open_page(server.url, hurry=False)
    page.route(f"**/matches/{NIL_ID}", lambda route: route.fulfill(json=match))
    page.route("**/events?*", lambda route: route.fulfill(json=update))
    page.route("**/ticket", lambda route: route.fulfill(json={"url": f"/api/v1/matches/{NIL_ID}/stream"}))
    page.route("**/presence", lambda route: route.fulfill(json={"online": [True, True]}))
    page.route("**/stream?*", lambda route: route.fulfill(content_type="text/event-stream", body=""))

    page.goto(f"{server.url}/#/match/{NIL_ID}")

    expect(page.locator(".plaque")).to_contain_text(words)
    expect(page.locator("[data-won]")).to_have_count(points.count(8))
