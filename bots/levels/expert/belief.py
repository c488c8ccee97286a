"""From a seat's view to its belief about the hidden cards and the other players."""

from typing import Final

import numpy as np

from bots.kernel import encoding, hands, weights
from bots.kernel import position as p
from bots.kernel.compiling import Doubles, Ints
from bots.kernel.inference import read_hands
from bots.kernel.kinds import KINDS
from bots.kernel.network import new_pad
from bots.kernel.sampling import Belief
from bots.levels.situation import Situation, option_of

# Hunter, master and casual, before any move is seen.
OPPONENTS: Final = np.array([0.22, 0.18, 0.6])
PARTNER: Final = np.array([0.35, 0.35, 0.3])
# How often an opponent is of the same kind as the rest of the table.
ALIKE: Final = 0.9


def belief_of(at: Situation, seed: int) -> Belief:
    cards, owners = encoding.hidden_cards(at), encoding.hidden_owners(at)
    position, likelihood = _replayed(at, cards)
    chance = np.random.default_rng(seed % 2**64)
    position[p.LUCK] = chance.integers(2**62)
    chance.shuffle(cards)
    held = np.full(at.players, hands.EMPTY, np.int64)
    for seat, card in zip(owners, cards, strict=False):
        held[seat] = hands.PLUS[held[seat], card]
    opponent = ALIKE * np.eye(KINDS) + (1 - ALIKE) * OPPONENTS
    mixture = np.array([[PARTNER] * KINDS if at.is_ours(seat) else opponent for seat in range(at.players)])
    fit = np.ascontiguousarray(likelihood @ mixture.transpose(0, 2, 1))
    return Belief(position, likelihood, mixture, fit, OPPONENTS, cards, owners, held, np.zeros_like(held))


def _replayed(at: Situation, hidden: Ints) -> tuple[Ints, Doubles]:
    """The position as the seat sees it, and the likelihood of the other seats' play."""
    pools = np.full(at.players, encoding.packed(hidden.tolist()), np.int64)
    for trick in [*at.game["tricks"], at.game["trick"]]:
        for seat, card in enumerate(trick["cards"], trick["opener"]):
            pools[seat % at.players] += encoding.packed([encoding.number_of(option_of(card), at.players)])
    opener, moves = encoding.history(at)
    position, policies = encoding.undealt(at.players, opener), weights.load(at.players)
    likelihood = np.ones((at.players, len(hands.CARDS), KINDS))
    read_hands(policies, position, np.array(moves, np.int64), at.seat, pools, likelihood, new_pad())
    encoding.show_hand(position, at)
    return position, likelihood
