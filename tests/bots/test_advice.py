import pytest

from bots.advice import rate_moves
from bots.advice.reasons import reason
from bots.levels.situation import Situation, option_of
from bots.players import choose
from games.engine.match import Bot
from games.engine.table import TABLE_SIZES
from tests.bots.positions import position, random_game, seen

TWO = ("AH KS KD 7H", "7C AS KH 10D")
FOUR = ("AH KS KD 9H", "QC QS JH JD", "7C 10S 9D AD", "8H 8D 8C JS")


@pytest.mark.parametrize("players", TABLE_SIZES)
def test_every_legal_move_is_rated_once_with_the_experts_choice_first(players):
    for match in map(seen, random_game(players, 4)):
        ratings = rate_moves(match, 9)
        chances = [rating.win_chance for rating in ratings]
        assert sorted(rating.move for rating in ratings) == sorted(match["you"]["legal_moves"])
        assert ratings[0].move == choose(match, Bot("expert", "expert"), 9)
        assert chances == sorted(chances, reverse=True)
        assert 0 <= chances[-1] <= chances[0] <= 1
        by_rank = {(option_of(rating.move), rating.win_chance) for rating in ratings}
        assert len(by_rank) == len(Situation.of(match).moves)


def test_a_blunder_is_rated_well_below_the_best_move():
    ratings = rate_moves(seen(position(*TWO, moves="AH")), 1)
    chances = {rating.move: rating.win_chance for rating in ratings}
    assert chances["10D"] < ratings[0].win_chance - 0.05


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
    text = reason(Situation.of(seen(position(*hands, moves=moves))), option)
    assert english in text.en
    assert romanian in text.ro


def test_reasons_are_single_sentences_with_the_right_diacritics():
    states = [state for players in TABLE_SIZES for seed in range(10) for state in random_game(players, seed)]
    situations = [Situation.of(seen(state)) for state in states]
    for text in {reason(at, option) for at in situations for option in at.moves}:
        assert text.en != text.ro
        assert text.en[-1] == text.ro[-1] == "."
        assert not set(text.en + text.ro) & set("{}\nşţŞŢ")
