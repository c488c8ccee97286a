"""Numbers every possible hand of up to four cards, so that a short array can hold a value for each hand."""

from itertools import combinations_with_replacement
from typing import Final

import numpy as np

from bots.kernel.encoding import packed
from bots.kernel.position import RANKS
from games.engine.table import HAND_SIZE

_BY_SIZE = [
    [packed(ranks) for ranks in combinations_with_replacement(range(RANKS), size)]
    for size in range(HAND_SIZE + 1)
]
_HANDS = [hand for hands in _BY_SIZE for hand in hands]
_NUMBERS = {hand: number for number, hand in enumerate(_HANDS)}

EMPTY: Final = 0
CARDS: Final = np.array(_HANDS, np.int64)
# The hands of n cards are numbered from FIRST[n] up to FIRST[n + 1].
FIRST: Final = np.cumsum([0, *map(len, _BY_SIZE)])
# The number of a hand with one card more or less of a rank, or -1 if there is no such hand.
PLUS: Final = np.array(
    [[_NUMBERS.get(hand + packed([rank]), -1) for rank in range(RANKS)] for hand in _HANDS]
)
MINUS: Final = np.array(
    [[_NUMBERS.get(hand - packed([rank]), -1) for rank in range(RANKS)] for hand in _HANDS]
)
