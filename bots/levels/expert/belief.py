"""Builds a seat's belief about the hidden cards and the other players from its view."""

import numpy as np

from bots.kernel import encoding, hands
from bots.kernel import position as p
from bots.kernel.compiling import Doubles, Ints
from bots.kernel.inference import read_hands
from bots.kernel.kinds import GUESSES
from bots.kernel.network import new_scratch
from bots.kernel.sampling import Belief
from bots.levels.expert import kernel_input, opponent_model
from bots.levels.situation import Situation, option_of


def belief_of(at: Situation, seed: int) -> Belief:
    cards, owners = kernel_input.hidden_cards(at), kernel_input.hidden_owners(at)
    guesses = [opponent_model.prior_for(at, seat) for seat in range(at.players)]
    candidate_kinds = np.array([guess.kinds for guess in guesses], np.int64)
    position, likelihood = _replayed(at, cards, candidate_kinds, [guess.leanings for guess in guesses])
    chance = np.random.default_rng(seed % 2**64)
    position[p.RANDOM_STATE] = chance.integers(2**62)
    chance.shuffle(cards)
    held = np.full(at.players, hands.EMPTY, np.int64)
    for seat, card in zip(owners, cards, strict=False):
        held[seat] = hands.PLUS[held[seat], card]
    mixture = np.array([guess.odds for guess in guesses])
    return Belief(
        position=position,
        candidate_kinds=candidate_kinds,
        rivals=np.array([seat for seat in range(at.players) if not at.is_ours(seat)], np.int64),
        likelihood=likelihood,
        mixture=mixture,
        fit=np.ascontiguousarray(likelihood @ mixture.transpose(0, 2, 1)),
        prior=opponent_model.OPPONENT_PRIOR,
        cards=cards,
        owners=owners,
        held=held,
        kinds=np.zeros_like(held),
    )


def _replayed(
    at: Situation, hidden: Ints, candidate_kinds: Ints, leanings: list[int]
) -> tuple[Ints, Doubles]:
    """Replay the game so far. Return the current position and the likelihood of the other seats' moves."""
    pools = [encoding.packed(hidden.tolist())] * at.players
    for trick in [*at.game["tricks"], at.game["trick"]]:
        for seat, number in enumerate(
            kernel_input.numbers(at, map(option_of, trick["cards"])), trick["opener"]
        ):
            pools[seat % at.players] += encoding.packed([number])
    position, moves = kernel_input.history(at)
    position[p.LEANINGS : p.LEANINGS + at.players] = leanings
    policies, likelihood = kernel_input.policies_for(at), np.ones((at.players, len(hands.CARDS), GUESSES))
    read_hands(
        policies,
        position,
        moves,
        at.seat,
        candidate_kinds,
        np.array(pools, np.int64),
        likelihood,
        new_scratch(),
    )
    kernel_input.show_hand(position, at)
    return position, likelihood
