"""The decks: their names, their SVG files, and the PNG."""

import struct
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from xml.etree import ElementTree

import psutil
import pytest

from games.cards import pictures
from games.cards.names import DECKS
from games.engine.cards import CARDS
from games.language import languages
from tests.support.client import Person, connect, ok, refused
from tests.support.servers import EmbeddedServer


def size_of(response):
    assert (response.status_code, response.headers["Content-Type"]) == (200, "image/png")
    assert response.content.startswith(b"\x89PNG\r\n\x1a\n")
    return struct.unpack(">II", response.content[16:24])


@pytest.mark.parametrize("language", languages())
def test_each_card_has_a_name_of_its_own_in_each_deck(http, language):
    decks = ok(http.get("/cards", headers={"Accept-Language": language}))["decks"]
    assert [deck["deck"] for deck in decks] == ["french", "german"]
    for deck in decks:
        assert [card["card"] for card in deck["cards"]] == list(CARDS)
        assert len({card["name"] for card in deck["cards"]}) == 32
        assert len({card["short"] for card in deck["cards"]}) == 32


def test_names_follow_the_deck_and_the_language(http):
    def queens_of_clubs(language):
        decks = ok(http.get("/cards", headers={"Accept-Language": language}))["decks"]
        return [
            (card["name"], card["short"]) for deck in decks for card in deck["cards"] if card["card"] == "QC"
        ]

    assert queens_of_clubs("en") == [("queen of clubs", "Q♣"), ("Ober of acorns", "O🌰")]
    assert queens_of_clubs("ro")[0] == ("dama de treflă", "Q♣")


def test_every_picture_is_served_differs_from_the_rest_and_needs_no_font(http):
    decks = ok(http.get("/cards"))["decks"]
    urls = [url for deck in decks for url in (deck["back"], *(card["svg"] for card in deck["cards"]))]
    answers = [http.get(url) for url in urls]
    assert {(each.status_code, each.headers["Content-Type"]) for each in answers} == {(200, "image/svg+xml")}
    assert len({answer.content for answer in answers}) == 66
    for answer in answers:
        svg = ElementTree.fromstring(answer.content)
        assert svg.get("viewBox") == "0 0 200 280"
        assert not {part.tag.rpartition("}")[2] for part in svg.iter()} & {"text", "image", "style", "script"}


def test_a_picture_has_the_size_asked_for_and_may_be_kept(http):
    answer = http.get("/cards.png?cards=KH,7C,back")
    assert size_of(answer) == (443, 200)
    assert answer.headers["Cache-Control"] == "public, max-age=31536000, immutable"
    assert http.get("/cards.png", params={"cards": " k♥,7c, BACK"}).content == answer.content
    as_bytes = http.get("/cards.png?cards=KH,7C,back", headers={"Accept": "application/octet-stream"})
    assert (as_bytes.headers["Content-Type"], as_bytes.content) == (
        "application/octet-stream",
        answer.content,
    )
    assert size_of(http.get("/cards.png", params={"cards": ",".join(CARDS[:24]), "height": 50})) == (898, 50)


def test_each_card_in_a_row_is_drawn_as_itself():
    """The files use the same ids, so a careless row would give every card the first one's suit."""
    rows = [["7H", "7H"], ["7H", "7S"], ["7S", "7H"], ["7H", "back"]]
    assert len({pictures.row_as_png(row, deck, 50) for row in rows for deck in DECKS}) == 8


@pytest.mark.parametrize(
    ("query", "field", "words"),
    [
        ("cards=KH,6C", "cards", "“6C” is neither a card"),
        ("cards=gata", "cards", "“gata” is neither a card"),
        ("cards=suit-H", "cards", "“suit-H” is neither a card"),
        ("cards=", "cards", "“” is neither a card"),
        ("cards=" + ",".join(["back"] * 25), "cards", "Too many cards: 25. A picture holds at most 24."),
        ("", "cards", "Required."),
        ("cards=KH&deck=tarot", "deck", "french, german"),
        ("cards=KH&height=49", "height", "from 50 to 400"),
        ("cards=KH&height=401", "height", "from 50 to 400"),
    ],
)
def test_a_bad_request_is_refused_by_name_and_not_kept(http, query, field, words):
    answer = http.get(f"/cards.png?{query}")
    [error] = refused(answer, 400, "invalid")["errors"]
    assert error["field"] == field
    assert words in error["detail"]
    assert answer.headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize(("limit", "most"), [("anonymous_requests", 1), ("drawn_cards", 3)])
def test_pictures_are_limited_by_address(http, settings, limit, most):
    settings.RATES = settings.RATES | {limit: (most, 60)}
    size_of(http.get("/cards.png?cards=KH,7C&height=50"))
    assert refused(http.get("/cards.png?cards=KH,7C&height=50"), 429, "rate_limited")["limit"] == limit


def test_a_move_is_answered_while_pictures_wait_to_be_drawn(tmp_path):
    with (
        EmbeddedServer(tmp_path, SEPTICA_THREADS=1) as server,
        connect(server.url) as http,
        ThreadPoolExecutor(3) as pool,
    ):
        ana, bogdan = Person(http), Person(http, "Bogdan")
        match = bogdan.join(ana.create())
        mover = (ana, bogdan)[match["turn"]["seat"]]
        query = {"cards": ",".join(CARDS[16:]), "deck": "german", "height": 400}
        waiting = [pool.submit(http.get, "/cards.png", params=query) for _ in range(2)]
        renderer = renderer_of(server)
        renderer.suspend()
        try:
            assert mover.move(mover.see(match))["turn"]["number"] == 2
            assert not any(picture.done() for picture in waiting)
        finally:
            renderer.resume()
        assert [size_of(picture.result()) for picture in waiting] == [(4786, 400)] * 2


def renderer_of(server):
    """Wait for the server to start the process that draws."""
    for _ in range(2000):
        for child in psutil.Process(server.pid).children():
            with suppress(psutil.NoSuchProcess):
                if any(word.endswith("renderer.py") for word in child.cmdline()):
                    return child
        time.sleep(0.01)
    raise AssertionError("The server drew no picture in a process of its own.")
