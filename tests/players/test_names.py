import pytest

from games.engine.computer_names import COMPUTER_NAMES
from games.names import holds_word
from tests.support.client import Person, ok


@pytest.mark.parametrize(
    "blank", ["\u3164", "\u2800", "\ufe0f", " \u200b ", "", "\u115f\u200d\u1160", "\u0301"], ids=ascii
)
def test_a_name_with_nothing_visible_is_no_name(http, ana, blank):
    assert Person(http, blank).name.startswith("Guest ")
    assert ok(ana.request("PATCH", "/players/me", json={"name": blank}))["name"].startswith("Guest ")


@pytest.mark.parametrize(
    "name", ["A\u200dna", "An\u00ada\ufe0f", "\u3164Ana\u2800", "Ana\u200f\U000e0067"], ids=ascii
)
def test_what_draws_nothing_is_dropped(http, name):
    assert Person(http, name).name == "Ana"


@pytest.mark.parametrize(
    "name",
    [
        "❤\ufe0f\u200d🔥",
        "1\ufe0f\u20e3",
        "👩🏽\u200d💻",
        "क्\u200dष",
        "葛\U000e0100",
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    ],
    ids=ascii,
)
def test_what_an_emoji_or_a_script_needs_is_kept(http, name):
    assert Person(http, name).name == name


@pytest.mark.parametrize(
    ("first", "second", "marked"),
    [
        ("Ana", "Ana", [True, True]),
        ("Ana", "\u0410na", [True, True]),
        ("Ana Pop", "anapop", [True, True]),
        ("Ștefan", "Ştefan", [True, True]),
        ("Ion", "l0n", [True, True]),
        ("Ion", "ION", [True, True]),
        ("Emil", "Ernil", [True, True]),
        ("Ana", "\uff21\uff4e\uff41", [True, True]),
        ("Jiří", "Jir\u0306i\u0301", [True, True]),
        ("\u05d5\u05d5", "ll", [True, True]),
        ("\u30ab", "\u529b", [True, True]),
        ("Ana", "Mitic\u04d1", [False, True]),
        ("Ana", "Mitic\u01ce", [False, True]),
        ("Ana", "I\u04cfeana", [False, True]),
        ("Ewa", "E\u0448a", [True, True]),
        ("Mara", "Măra", [False, False]),
        ("Ana", "Bogdan", [False, False]),
        ("Ana", COMPUTER_NAMES["expert"][0].upper(), [False, True]),
        ("Calculator", "Ana", [True, False]),
    ],
)
def test_names_that_could_be_mistaken_are_marked_and_have_their_own_tags(http, first, second, marked):
    people = [Person(http, first), Person(http, second)]
    shown = [seat["player"] for seat in people[1].join(people[0].create())["seats"]]
    assert [player["lookalike"] for player in shown] == marked
    assert [player["tag"] for player in shown] == [ok(person.get("/players/me"))["tag"] for person in people]
    assert {len(player["tag"]) for player in shown} == {4}


@pytest.mark.parametrize(
    "name",
    [
        "IDIOT",
        "an i d i o t",
        "i.d-i_o.t",
        "Ídiöț",
        "1d10t",
        "\u0456d\u0456\u043et",
        "ｉｄｉｏｔ",
        "id\u200biot",
    ],
)
def test_a_word_is_found_through_case_spacing_diacritics_and_lookalikes(name):
    assert holds_word(name, "idiot")
    assert holds_word(name, "IDIOT")


@pytest.mark.parametrize(
    ("name", "word", "found"),
    [
        ("Mazilu", "nazi", False),
        ("Pompiliu", "porn", False),
        ("Puia", "pula", False),
        ("puIa", "pula", True),
        ("rnagar", "măgar", True),
        ("ДУРАК", "дурак", True),
        ("Ana", " - ", False),
    ],
)
def test_a_word_is_found_only_where_a_reader_would_see_it(name, word, found):
    assert holds_word(name, word) is found
