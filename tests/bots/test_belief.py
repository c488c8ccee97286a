from collections import Counter
from itertools import combinations
from math import comb, exp, prod

import numpy as np
import pytest

from bots.kernel import encoding, hands, sampling
from bots.kernel import position as p
from bots.kernel.inference import RANDOM_MOVE_SHARE
from bots.kernel.kinds import CASUAL, GUESSES
from bots.levels import medium
from bots.levels.expert import kernel_input, opponent_model
from bots.levels.expert.belief import belief_of
from bots.levels.situation import Situation, option_of
from tests.bots.positions import position, random_games, seen

MINE = "AH KS 9D JC"
AS_CASUAL = opponent_model.OPPONENT_KINDS.index(CASUAL)


def belief_after(*cards, **play):
    at = Situation.of(seen(position(*cards, **play)))
    return at, belief_of(at, 1)


def worlds(belief, count):
    odds, world = np.zeros(6), np.zeros(p.FIELDS, np.int64)
    for _ in range(count):
        sampling.deal(belief, sampling.advance_chain(belief, odds), world, odds)
        yield world


def cutters_expected(belief):
    return np.mean([p.count(world[p.HANDS + 1], p.CUTTER) for world in worlds(belief, 3000)])


def test_who_let_a_point_go_probably_has_no_cutter():
    _, after_point = belief_after(MINE, "QH 8S 8D JD", moves="AH QH", stock="KH KD")
    _, after_plain = belief_after(MINE, "QH 8S 8D JD", moves="KS QH", stock="KH KD")
    assert cutters_expected(after_point) < cutters_expected(after_plain)
    # The learned kinds often save a cutter, but a casual player hardly ever does.
    casual = after_point._replace(prior=np.eye(GUESSES)[AS_CASUAL])
    assert cutters_expected(casual) < 0.5 * cutters_expected(after_plain)


def test_the_likelihood_of_a_hand_averages_over_which_card_was_drawn():
    def odds_of_the_queen(kept):
        at = Situation.of(seen(position(MINE, " ".join(["QH", *kept]), moves="AH")))
        odds = {option: exp(2 * medium.value(at, option)) for option in at.moves}
        return (
            (1 - RANDOM_MOVE_SHARE) * odds["Q"] / sum(odds.values()) + RANDOM_MOVE_SHARE / len(odds)
        ) / at.hand.count("Q")

    _, belief = belief_after(MINE, "QH 8S 8D JD", moves="AH QH", stock="KH KD")
    for cards in map(str.split, ["7H 8S QD 10C", "QD QS 9H 9S", "7H 7D AS 8S"]):
        hand = hands.CARDS.tolist().index(encoding.packed(encoding.NUMBERS[option_of(c)] for c in cards))
        expected = np.mean([odds_of_the_queen(kept) for kept in combinations(cards, 3)])
        assert belief.likelihood[1, hand, AS_CASUAL] == pytest.approx(expected)


def test_hands_are_drawn_as_often_as_bayes_says():
    at, belief = belief_after(MINE, "QH 8S 8D JD", moves="AH QH", stock="KH KD")
    unseen = Counter(kernel_input.hidden_cards(at).tolist())
    four = slice(hands.FIRST[4], None)
    counts = np.array([[p.count(hand, rank) for rank in range(p.RANKS)] for hand in hands.CARDS[four]])
    ways = np.array([prod(comb(unseen[rank], held) for rank, held in enumerate(row)) for row in counts])
    posterior = ways * (belief.fit[1, four] @ belief.prior)
    drawn = np.array([world[p.HANDS + 1] for world in worlds(belief, 20_000)])
    means = [(drawn >> 4 * rank & 15).mean() for rank in range(p.RANKS)]
    assert means == pytest.approx(posterior @ counts / posterior.sum(), abs=0.03)


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_a_sampled_deal_has_the_unplayed_cards_in_hands_of_the_right_sizes(players):
    for state in random_games(players, 3):
        at = Situation.of(seen(state))
        for world in worlds(belief_of(at, 1), 5):
            held = world[p.HANDS : p.HANDS + players]
            stock = world[p.CARDS : p.CARDS + world[p.STOCK]]
            assert held.sum() + encoding.packed(stock.tolist()) == world[p.UNPLAYED]
            assert [sum(p.count(hand, rank) for rank in range(p.RANKS)) for hand in held] == at.game[
                "hand_sizes"
            ]
