from dataclasses import replace

import pytest

from games.engine import offline
from games.engine.game import deal, play
from games.engine.match import Seat
from games.engine.rules import DEFAULT_RULES, PRESETS, NoSuchChoice, Rules, UnknownRule, preset_of, rules_for
from games.engine.trick import Trick
from tests.support.positions import deck_for

TWO = ("KH KS 9D JC", "7C 10D QH 8S")
THREE = ("KH 7H 9D 8D", "8S 10D QH JS", "7C AH QS KD")
FOUR = ("KH KS 9D JC", "7C 10D QH 8S", "KD AH 7H 9S", "QS JD 7S AS")
SIX = (*FOUR, "10H 10C QC JS", "AD AC 9H 10S")


def game(hands, moves="", **rules):
    position = deal(len(hands), 0, deck_for(*hands), rules_for(len(hands), **rules))
    for move in moves.split():
        position = play(position, move)
    return position


def ended(hands, points, holders, opener=0, **rules):
    """A finished game whose tricks went to the seats `holders`."""
    tricks = tuple(Trick(0, (), holder) for holder in holders)
    return replace(
        game(hands, **rules), hands=((),) * len(hands), points=points, tricks=tricks, opener=opener
    )


def last_round(position):
    """The same game, with the first card of each hand left to play and no stock."""
    return replace(position, hands=tuple(hand[:1] for hand in position.hands), dealt=len(position.deck))


@pytest.mark.parametrize(
    ("continuing", "decides"),
    [
        ("opponent", [False, False, True]),
        ("others", [False, True, True]),
        ("always", [True, True, True]),
        ("never", [False, False, False]),
    ],
)
def test_the_opener_decides_over_their_own_a_partners_or_an_opponents_trick(continuing, decides):
    rounds = ["KH 8S 9S JD", "KH 8S KD JD", "KH 7C 9S JD"]
    assert [game(FOUR, moves, continuing=continuing).deciding for moves in rounds] == decides


def test_an_opener_who_always_decides_says_gata_to_collect_and_needs_cards_to_decide():
    assert game(TWO, "9D 10D", continuing="always").legal_moves == ("gata",)
    assert game(TWO, "9D 10D gata", continuing="always").points == (1, 0)
    assert not game(("KH KS KD KC", "9H 9D 9C 9S"), "KH 9H KS 9D KD 9C KC 9S", continuing="always").deciding


def test_the_last_tricks_point_is_the_games_and_not_the_tricks():
    assert game(TWO, "9D QH", last_trick=True).points == (0, 0)
    end = play(play(last_round(game(TWO, last_trick=True)), "9D"), "7C")
    assert (end.points, end.tricks[-1].points) == ((0, 1), 0)


@pytest.mark.parametrize(("points", "all_points"), [((8, 1), False), ((9, 0), True)])
def test_with_the_last_trick_all_points_are_nine(points, all_points):
    assert ended(TWO, points, [0, 1], last_trick=True).all_points == all_points


@pytest.mark.parametrize(("holders", "winner"), [([0, 1, 2], 1), ([1, 2, 0], 0), ([1, 0, 2, 2], 0)])
def test_a_tie_goes_to_the_tied_side_that_collected_latest(holders, winner):
    assert ended(THREE, (3, 3, 2), holders, ties="last_trick").winner == winner


@pytest.mark.parametrize(
    ("points", "holders", "stake"),
    [((4, 4), [0, 1], 0), ((7, 1), [0, 1], 1), ((8, 0), [0, 1, 2], 2), ((8, 0), [0, 2], 3)],
)
def test_stakes_double_all_points_and_triple_every_trick(points, holders, stake):
    assert ended(FOUR, points, holders, stakes=True).stake == stake
    assert ended(FOUR, points, holders).stake == min(stake, 1)


def test_a_match_ends_when_a_stake_passes_the_target():
    state, _ = offline.dealt((Seat("a"), Seat("b")), 0, deck_for(*TWO), 2, Rules(stakes=True))
    state = replace(state, game=replace(last_round(state.game), points=(0, 8)))
    state, _ = offline.moved(offline.moved(state, "9D")[0], "7C")
    assert (state.status, state.winner, state.wins, state.results[0].stake) == ("finished", 1, (0, 3), 3)


def test_six_can_play_as_two_teams_and_four_each_alone():
    assert game(SIX, "KH QH KD AS JS 9H", sides=2).points == (1, 0)
    assert game(FOUR, "KH 8S KD AS gata", sides=4).points == (0, 0, 1, 0)


def test_eights_can_be_plain_cards():
    assert game(THREE, "KH 8S QS", eights_cut=False).trick.holder == 0


@pytest.mark.parametrize(
    ("hands", "points", "opener"), [(TWO, (5, 3), 0), (TWO, (3, 5), 1), (TWO, (4, 4), 1), (FOUR, (5, 3), 2)]
)
def test_the_first_winning_seat_after_the_last_opener_can_open_next(hands, points, opener):
    assert ended(hands, points, [0, 1], next_opener="winner").next_opener == opener
    assert ended(hands, points, [0, 1]).next_opener == 1


def test_a_named_rule_overrides_the_preset_and_equal_rules_find_their_preset():
    assert rules_for(4, sides=2, stakes=None) == DEFAULT_RULES
    assert rules_for(2, "sedma", stakes=False) == replace(PRESETS["sedma"], stakes=False)
    assert preset_of(rules_for(2, "sedma", stakes=False)) is None
    assert preset_of(rules_for(6, ties="last_trick", stakes=True, eights_cut=False, sides=3)) == "zsirozas"


@pytest.mark.parametrize(
    ("rule", "value", "refusal"),
    [
        ("burn", True, UnknownRule),
        ("players", 4, UnknownRule),
        ("preset", "poker", NoSuchChoice),
        ("sides", 3, NoSuchChoice),
        ("sides", 1, NoSuchChoice),
        ("stakes", 1, NoSuchChoice),
        ("continuing", ["never"], NoSuchChoice),
    ],
)
def test_a_bad_rule_is_refused_by_name(rule, value, refusal):
    with pytest.raises(refusal) as caught:
        rules_for(4, **{rule: value})
    assert caught.value.rule == rule
