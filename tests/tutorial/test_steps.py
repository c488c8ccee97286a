import pytest

from games.engine.deck import removed_from
from games.engine.table import deck_size
from games.tutorial import STEPS, attempt

NUMBERS = range(1, 13)
POINTS = [[0, 0], [0, 0], [0, 0], [1, 0], [2, 0], [1, 0], [1, 0], [1, 0], [5, 3], [1, 0, 0], [1, 0], [5, 3]]


def endings(number, moves=()):
    """Every way to finish a step with legal moves, checking each refusal on the way."""
    before = attempt(number, moves, "en")
    if before["done"]:
        return [before]
    found = []
    for move in before["match"]["you"]["legal_moves"]:
        after = attempt(number, [*moves, move], "en")
        assert after["feedback"]
        if after["moves"] == [*moves, move]:
            found += endings(number, (*moves, move))
        else:
            assert (after["match"], after["events"]) == (before["match"], before["events"])
    assert found, f"step {number} is a dead end after {moves}"
    return found


def test_there_are_twelve_steps_with_their_own_titles_in_each_language():
    assert len({title for step in STEPS for title in (step.title.en, step.title.ro)}) == 24


@pytest.mark.parametrize("step", STEPS, ids=lambda step: step.title.en)
def test_a_step_uses_a_proper_deck(step):
    assert len(set(step.deck)) == len(step.deck) == deck_size(len(step.hands))
    assert len(removed_from(step.deck)) == 32 - len(step.deck)


@pytest.mark.parametrize(("number", "points"), list(enumerate(POINTS, 1)))
def test_every_accepted_line_of_play_ends_with_the_points_that_the_text_promises(number, points):
    for ending in endings(number):
        assert ending["match"]["game"]["points"] == points
        assert [event["seq"] for event in ending["events"]] == list(range(1, ending["match"]["seq"] + 1))


@pytest.mark.parametrize("number", NUMBERS)
def test_a_client_may_keep_its_wrong_moves_in_the_list(number):
    moves, tries = [], 0
    answer = attempt(number, moves, "ro")
    assert answer["feedback"] is None
    while not answer["done"] and len(moves) < 64:
        legal = answer["match"]["you"]["legal_moves"]
        moves.append(legal[tries % len(legal)])
        tries += 1
        answer = attempt(number, moves, "ro")
    assert answer["done"]
    assert answer == attempt(number, answer["moves"], "ro")


def test_the_continuing_step_is_the_example_from_the_rules():
    [trick] = attempt(6, ["KH", "KS"], "en")["match"]["game"]["tricks"]
    assert trick == {"opener": 0, "cards": ["KH", "7C", "KS", "10D"], "holder": 0, "points": 1}


def test_the_last_step_wins_the_second_game_and_the_match():
    before, after = attempt(12, [], "en")["match"], attempt(12, ["10D", "8C"], "en")["match"]
    assert (before["wins"], before["game"]["points"], before["game"]["stock"]) == ([1, 0], [3, 3], 0)
    assert (after["status"], after["winner"], after["wins"]) == ("finished", 0, [2, 0])


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        (["AS"], "do not hold"),
        (["gata"], "must play a card"),
        (["KH", "9D"], "continued only"),
        (["KH", "gata"], "still have a king"),
    ],
)
def test_a_wrong_or_illegal_move_is_explained_and_not_played(moves, words):
    answer = attempt(6, moves, "en")
    assert words in answer["feedback"]
    assert answer["moves"] == moves[:-1]
    assert not answer["done"]


def test_moves_after_the_end_of_a_step_change_nothing():
    assert attempt(1, ["KS", "9C"], "en") == attempt(1, ["KS"], "en")


def test_the_other_hands_stay_hidden():
    answer = attempt(1, ["KS"], "en")
    assert not [card for card in ("9H", "JS", "QC", "8C") if f"'{card}'" in str(answer)]


def test_romanian_is_written_with_commas_below():
    assert attempt(1, [], "ro")["title"] == "Cărțile"
    assert not set("şţŞŢ") & set(str(STEPS))


@pytest.mark.parametrize("number", [0, 13])
def test_there_is_no_step_outside_the_twelve(number):
    with pytest.raises(IndexError):
        attempt(number, [], "en")
