"""Which language a caller gets, and that all that the server says follows it and the caller's deck."""

import re
import shutil

import pytest
from django.test import Client

from bots.advice.wording import WORDING
from games import language
from games.advice import reasons
from games.engine.refusals import CannotContinue
from games.http.wording import problem_for
from games.language import Text, languages, preferred
from games.matches import rules_wording
from games.tutorial.steps import STEPS
from septica_server import words
from tests.support.client import ok, refused, seat_people
from tests.translations import catalogues


@pytest.mark.parametrize(
    ("header", "chosen"),
    [
        ("cs-CZ", "cs"),
        ("de, hu;q=0.5, en;q=0.4", "hu"),
        ("sk-SK", "cs"),
        ("de, sk;q=0.2", "cs"),
        ("sk, hu;q=0.5", "hu"),
        ("sk, cs;q=0.9, en;q=0.8", "cs"),
        ("sk, cs;q=0", "en"),
        ("../ro", "en"),
    ],
)
def test_the_best_ranked_language_is_chosen_and_slovak_gets_czech(header, chosen):
    assert preferred(header) == chosen


@pytest.mark.parametrize(
    "call", ["GET /rules", "GET /tutorial", "GET /cards", "GET /nowhere", "POST /players"]
)
def test_an_answer_that_depends_on_the_language_says_so(http, call):
    answer = http.request(*call.split(), headers={"Accept-Language": "sk"})
    assert answer.headers["Content-Language"] == "cs"
    assert "Accept-Language" in answer.headers["Vary"]


def test_the_computers_are_described_in_every_language(http):
    beginner = ok(http.get("/bots"))["levels"][0]["name"]
    assert beginner == {"en": "Beginner", "ro": "Începător", "cs": "Začátečník", "hu": "Kezdő"}


def test_each_language_counts_by_its_own_rule():
    assert [reasons.points_in_words(count).into("cs") for count in (1, 4, 5)] == ["1 bod", "4 body", "5 bodů"]
    assert [reasons.points_in_words(count).into("hu") for count in (1, 5)] == ["1 pont", "5 pont"]


def test_every_stored_reason_is_read_back_in_every_language():
    for text in (text for pair in WORDING.values() for text in pair):
        for count in (1, 2, 5):
            said = text.format(points=reasons.points_in_words(count))
            read = {code: reasons.translated(reasons.to_store(said), code) for code in languages()}
            assert read == {code: said.into(code) for code in languages()}
            assert len(set(read.values())) == len(languages())


@pytest.mark.parametrize("code", languages())
def test_no_sentence_names_a_french_suited_card_to_someone_with_the_other_deck(code):
    texts = [text for pair in (*WORDING.values(), *rules_wording.VALUES.values()) for text in pair]
    for step in STEPS:
        texts += [step.title, step.text]
        texts += [text for task in step.tasks for text in (task.on_right, *task.on_wrong.values())]
    french = re.compile(r"jack|queen|\([JQ]\)|valet|dam[ăa]|romb|inimă|kluk|dám[auá]|bubi|kőr", re.I)
    assert any(french.search(text.into(code)) for text in texts)
    assert [said for text in texts if french.search(said := text.into(code, "german"))] == []


def test_the_tutorial_and_a_refused_move_take_a_deck(http):
    assert "an Ober" in ok(http.post("/tutorial/3?deck=german", json={}))["text"]
    assert "a queen" in ok(http.post("/tutorial/3", json={}))["text"]
    refused(http.post("/tutorial/3?deck=tarot", json={}), 400, "invalid")

    people, match = seat_people(http, 2)
    mover = people[people[0].see(match)["turn"]["seat"]]
    seen = mover.see(match)
    card = next(card for card in ("QH", "QD", "QC", "QS", "JH") if card not in seen["you"]["hand"])
    move = {"turn": seen["turn"]["number"], "move": card}
    path = f"/matches/{match['id']}/moves"
    assert mover.post(path, **move).json()["detail"].startswith(card)
    assert mover.post(f"{path}?deck=german", **move).json()["detail"][0] in "OU"
    detail = problem_for(CannotContinue("9S", ("gata",), ("Q", "7"))).detail
    assert "play a Q or a 7" in detail.en
    assert "play an Ober or a 7" in detail.into("en", "german")


@pytest.fixture
def shouting(tmp_path, monkeypatch):
    """Add a made-up language by one file: English with a mark in front, and a plural rule of its own."""
    folder = shutil.copytree(language.CATALOGUES, tmp_path / "locale")
    made_up = catalogues.read(folder / "cs.po")
    made_up.locale = "xx"
    made_up.mime_headers = [("Plural-Forms", "nplurals=3; plural=(n % 3);")]
    for entry in filter(lambda entry: entry.id, made_up):
        entry.string = (
            tuple(f"{form}¡{entry.id[1]}" for form in "ABC") if entry.pluralizable else f"¡{entry.id}"
        )
    catalogues.write(made_up, folder / "xx.po")
    monkeypatch.setattr(language, "CATALOGUES", folder)
    caches = (languages, language.catalogue, preferred, words.for_browser)
    for cached in caches:
        cached.cache_clear()
    yield {"Accept-Language": "xx-YY, en;q=0.5"}
    for cached in caches:
        cached.cache_clear()


def test_a_language_is_added_by_one_file(http, shouting):
    assert ok(http.get("/tutorial", headers=shouting))["steps"][0]["title"] == "¡The cards"
    assert http.get("/nowhere", headers=shouting).json()["detail"].startswith("¡There is no such path")
    assert Text.plural("{count} card", "{count} cards", 5).into("xx") == "C¡5 cards"
    assert (
        reasons.translated({"en": "Cuts, with 1 point at stake."}, "xx") == "¡Cuts, with B¡1 points at stake."
    )

    in_browser = Client().get("/words.json", headers=shouting).json()
    assert (in_browser["language"], in_browser["languages"]["xx"]) == ("xx", "¡English")
    assert in_browser["messages"]["Quick match"] == ["¡Quick match"]
    assert "The database is read-only." not in in_browser["messages"]
    assert in_browser["plural_forms"][:4] == [0, 1, 2, 0]
