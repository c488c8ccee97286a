import re
from functools import partial

import pytest

from bots.advice import chances, rate_moves
from bots.advice.reasons import reason
from bots.advice.wording import WORDING
from bots.levels import medium
from bots.levels.situation import Situation, option_of
from bots.players import choose
from games.advice.reasons import points_in_words
from games.engine.match import LEVELS, Bot
from games.engine.rules import PRESETS
from games.engine.table import TABLE_SIZES
from tests.bots.positions import position, random_game, random_games, seen

TWO = ("AH KS KD 7H", "7C AS KH 10D")
FOUR = ("AH KS KD 9H", "QC QS JH JD", "7C 10S 9D AD", "8H 8D 8C JS")


@pytest.mark.parametrize("players", TABLE_SIZES)
def test_every_legal_move_is_rated_once_with_the_experts_choice_or_a_more_natural_one_first(players):
    for match in map(seen, random_game(players, 4)):
        ratings = rate_moves(match, 9)
        shown = [rating.win_chance for rating in ratings]
        assert sorted(rating.move for rating in ratings) == sorted(match["you"]["legal_moves"])
        at, searched = Situation.of(match), option_of(choose(match, Bot("expert", "expert"), 9))
        first = option_of(ratings[0].move)
        assert first == searched or medium.value(at, first) > medium.value(at, searched)
        assert not any(rating.mistake for rating in ratings if option_of(rating.move) == searched)
        assert shown == sorted(shown, reverse=True)
        assert 0 <= shown[-1] <= shown[0] <= 1
        by_rank = {(option_of(rating.move), rating.win_chance) for rating in ratings}
        assert len(by_rank) == len(Situation.of(match).moves)


def test_a_blunder_is_rated_well_below_the_best_move():
    ratings = rate_moves(seen(position(*TWO, moves="AH")), 1)
    shown = {rating.move: rating.win_chance for rating in ratings}
    assert shown["10D"] < ratings[0].win_chance - 0.05
    assert [rating.mistake for rating in ratings if rating.move in (ratings[0].move, "10D")] == [False, True]


def test_a_move_that_is_as_good_as_the_experts_is_never_a_mistake():
    # A lone 9, jack, queen and king: nothing but luck can tell them apart.
    match = seen(position("9H JD QC KS", "7C AS KH 10D"))
    ratings = [rating for seed in range(12) for rating in rate_moves(match, seed)]
    assert any(
        own.win_chance < first.win_chance for first, own in zip(ratings[::4], ratings[3::4], strict=True)
    )
    assert not any(rating.mistake for rating in ratings)


def test_a_gap_within_the_noise_of_few_deals_is_not_a_mistake(monkeypatch):
    monkeypatch.setattr(chances, "judge", partial(chances.judge, deals=60))
    hints = [rate_moves(seen(position("9H JD QC KS", "7C AS KH 10D")), seed) for seed in range(10)]
    assert any(ratings[0].win_chance - ratings[-1].win_chance > 0.05 for ratings in hints)
    assert not any(rating.mistake for ratings in hints for rating in ratings)


@pytest.mark.parametrize("hands", [TWO, (*FOUR, "10H 10C QD JC")])
def test_the_chance_falls_as_the_computers_at_the_table_get_better(hands):
    *lower, expert = (rate_moves(seen(position(*hands, bot=Bot(level))), 1)[0].win_chance for level in LEVELS)
    assert min(lower) > expert + 0.1


@pytest.mark.parametrize("players", TABLE_SIZES)
def test_a_side_with_five_points_is_sure_to_win(players):
    matches = [seen(state) for seed in range(12) for state in random_game(players, seed)]
    won = [match for match in matches if Situation.of(match).our_points >= 5]
    assert {rating.win_chance for match in won for rating in rate_moves(match, 1)} == {1}


@pytest.mark.parametrize(
    ("hands", "moves", "option", "english", "romanian"),
    [
        (TWO, "", "A", "you can continue if it is cut", "ai cu ce să continui"),
        (FOUR, "", "A", "no card to continue", "fără să ai cu ce continua"),
        (TWO, "", "K", "the same rank to continue", "o carte la fel"),
        (TWO, "AH", "7", "Cuts, with 1 point at stake", "un punct în joc"),
        (TWO, "AH", "A", "with 2 points at stake", "2 puncte în joc"),
        (TWO, "AH", "10", "that an opponent holds", "un adversar"),
        (TWO, "AH", "K", "Leaves 1 point to others", "Lași altora un punct"),
        (TWO, "KS", "7", "no points yet", "încă nu are puncte"),
        (TWO, "AH AS", "gata", "Gives up 2 points", "Cedezi 2 puncte"),
        (TWO, "AH AS", "7", "fight on for 2 points", "pentru 2 puncte"),
        (FOUR, "AH QC", "10", "that your partner holds", "partenerul tău"),
        (FOUR, "AH QC", "7", "Spends a cutter on a trick that your partner", "partenerul tău"),
        (("7H 7D 7C 7S", "AS AD KH 10D"), "", "7", "Nobody else", "Nimeni altcineva"),
    ],
)
def test_a_reason_says_what_the_move_does(hands, moves, option, english, romanian):
    text = reason(Situation.of(seen(position(*hands, moves=moves))), option).yours
    assert english in text.en
    assert romanian in text.ro


def test_reasons_are_single_sentences_with_the_right_diacritics():
    states = [state for players in TABLE_SIZES for state in random_games(players, 10)]
    situations = [Situation.of(seen(state)) for state in states]
    for text in {text for at in situations for option in at.moves for text in reason(at, option)}:
        assert text.en != text.ro
        assert text.en[-1] == text.ro[-1] == "."
        assert not set(text.en + text.ro) & set("{}\nşţŞŢ")


def test_the_experts_move_is_worded_as_the_experts_and_as_players_speak():
    for yours, experts in WORDING.values():
        assert (experts.en.split()[:2], experts.ro.split()[0]) == (["The", "expert"], "Expertul")
        assert not {"you", "your", "tău", "ta", "îți", "ai"} & set(
            re.findall(r"\w+", f"{experts.en} {experts.ro}")
        )
        assert "tăietur" not in yours.ro + experts.ro


def test_romanian_counts_points_in_three_forms():
    words = [points_in_words(count).ro for count in (1, 2, 19, 20, 101)]
    assert words == ["un punct", "2 puncte", "19 puncte", "20 de puncte", "101 puncte"]


def test_gata_on_ones_own_trick_takes_the_points_rather_than_gives_them_up():
    at = Situation.of(seen(position(*TWO, moves="AH KH", rules=PRESETS["sedma"])))
    assert reason(at, "gata").yours.en == "Ends the trick, and your side takes 1 point."
