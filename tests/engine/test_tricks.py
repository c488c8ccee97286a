from dataclasses import replace

import pytest

from games.engine import refusals
from games.engine.cards import in_order, read_move
from games.engine.game import play
from games.engine.trick import Trick
from tests.support.positions import game

TWO = ("KH KS 9D JC", "7C 10D QH 8S")
THREE = ("KH 7H 9D 8D", "8S 10D QH JS", "7C AH QS KD")
FOUR = ("KH KS 9D JC", "7C 10D QH 8S", "KD AH 7H 9S", "QS JD 7S AS")


def test_the_opener_continues_over_a_cut_and_collects():
    after = game(*TWO, moves="KH 7C KS 10D")
    assert after.tricks == (Trick(0, ("KH", "7C", "KS", "10D"), 0),)
    assert (after.points, after.seat_on_turn, after.deciding) == ((1, 0), 0, False)


def test_a_trick_that_nobody_takes_is_the_openers():
    assert game(*TWO, moves="9D 10D").points == (1, 0)


def test_a_cut_leaves_the_opener_to_decide():
    position = game(*TWO, moves="KH 7C")
    assert (position.deciding, position.trick.holder, position.legal_moves) == (True, 1, ("KS", "gata"))


def test_an_opener_who_cannot_continue_still_says_gata():
    assert game(*TWO, moves="9D 7C").legal_moves == ("gata",)


def test_after_gata_the_holder_draws_first_and_opens():
    after = game(*TWO, stock="AH 9C", moves="9D 7C gata")
    assert after.seat_on_turn == 1
    assert "AH" in after.hands[1]
    assert "9C" in after.hands[0]


def test_draws_go_round_one_card_at_a_time():
    after = game(*TWO, stock="AH 9C AD 9S", moves="KH 7C KS 10D")
    assert after.hands == (("9D", "JC", "AH", "AD"), ("8S", "9C", "9S", "QH"))


def test_a_trick_ends_by_itself_when_the_opener_has_no_cards():
    after = game("KH KS KD KC", "7H 7D 7C 7S", moves="KH 7H KS 7D KD 7C KC 7S")
    assert (len(after.tricks), after.seat_on_turn, after.deciding) == (1, 1, False)


@pytest.mark.parametrize(
    ("hands", "moves", "holder"),
    [
        (TWO, "KH 8S", 0),
        (FOUR, "KH 8S 9S JD", 0),
        (THREE, "KH 8S QS", 1),
        (THREE, "7H 8S QS", 1),
        (THREE, "8D JS 7C", 2),
        (THREE, "KH 8S KD", 2),
    ],
)
def test_an_8_cuts_only_with_the_30_card_deck_and_the_last_taker_holds(hands, moves, holder):
    assert game(*hands, moves=moves).trick.holder == holder


def test_a_trick_that_the_partner_holds_ends_and_the_partner_opens():
    after = game(*FOUR, moves="KH 7C KD AS")
    assert (after.points, after.seat_on_turn, after.deciding) == ((1, 0), 2, False)


def test_cutting_over_the_partner_takes_the_lead_from_them():
    assert game(*FOUR, moves="KH 7C 9S 7S gata").seat_on_turn == 3


def test_a_short_stock_is_shared_equally():
    six = ("KH KS 9D JC", "7C 10D QH 8S", "AH 9S 9C JH", "QS JD QD AS", "10H 10C QC JS", "AD AC 9H 10S")
    after = game(*six, moves="KH 7C 9S JD JS 9H KS QH 9C QS QC AD")
    assert [len(hand) for hand in after.hands] == [3] * 6
    assert after.stock == ()


def test_the_deal_begins_at_the_opener():
    position = game(*THREE, opener=2)
    assert position.deck[:3] == ("7C", "KH", "8S")
    assert (position.hands[2], position.seat_on_turn) == (in_order(THREE[2].split()), 2)


@pytest.mark.parametrize(
    ("moves", "move", "refusal"),
    [
        ("", "AH", refusals.CardNotHeld),
        ("", "gata", refusals.NothingToDecide),
        ("KH", "gata", refusals.NothingToDecide),
        ("KH 7C", "9D", refusals.CannotContinue),
        ("KH 7C", "KD", refusals.CardNotHeld),
    ],
)
def test_each_illegal_move_has_its_own_refusal(moves, move, refusal):
    with pytest.raises(refusal):
        play(game(*TWO, moves=moves), move)


@pytest.mark.parametrize(
    ("points", "winner", "all_points"),
    [((4, 2, 2), 0, False), ((3, 3, 2), None, False), ((0, 4, 4), None, False), ((0, 0, 8), 2, True)],
)
def test_only_a_shared_top_score_is_void(points, winner, all_points):
    ended = replace(game(*THREE), hands=((), (), ()), points=points)
    assert (ended.winner, ended.all_points) == (winner, all_points)


def test_a_decided_game_is_played_out():
    assert replace(game(*TWO), points=(5, 0)).winner is None


def test_move_counts_from_a_deal_without_takers_and_one_with():
    def count(position, depth):
        return (
            1 if depth == 0 else sum(count(play(position, move), depth - 1) for move in position.legal_moves)
        )

    # 12 of the 16 first rounds end the trick (4 leads each). After the 7, a king can continue (2 moves).
    assert count(game(*TWO), 3) == 12 * 4 + 2 * 2 + 2 * 1
    assert count(game("KH KS KD KC", "9H 9D 9C 9S"), 3) == 4 * 4 * 4


@pytest.mark.parametrize(
    ("text", "move"),
    [(" kh ", "KH"), ("K♥", "KH"), ("10♦️", "10D"), ("GATA", "gata"), ("1H", None), ("K", None), ("", None)],
)
def test_moves_are_read_as_people_type_them(text, move):
    assert read_move(text) == move
