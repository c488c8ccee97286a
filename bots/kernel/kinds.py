"""The kinds of player with which the expert models the other seats.

Four kinds are networks. The hunter is trained to beat casual players, and the master by playing itself. The
searcher imitates a tree search, and the foil is trained to beat searchers and masters.

Three kinds follow rules of thumb: the medium level, the beginner, and the casual player, who is a medium
player with more randomness.
"""

from math import exp
from typing import Final

from bots.kernel import habits, heuristics, network
from bots.kernel import position as p
from bots.kernel.compiling import Doubles, Floats, Ints, compiled, inlined

# The networks come first, and index the array of policies.
HUNTER, MASTER, SEARCHER, FOIL, CASUAL, MEDIUM, BEGINNER = range(7)
NETWORKS: Final = 4
# The number of candidate kinds, or guesses, that the expert considers for one seat.
GUESSES: Final = 4

# A move's probability is proportional to exp(SHARPNESS * its score). The medium and beginner values are
# chosen to match the random noise that those levels add to their scores (`players.WAVERING`).
CASUAL_SHARPNESS, MEDIUM_SHARPNESS, BEGINNER_SHARPNESS = 2.0, 4.4, 2.2
# A style bias of 1 adds this much to a rule-of-thumb score, and to a network's log-probability.
BIAS_IN_SCORE, BIAS_IN_LOGIT = 2.0, 5.0


@inlined
def best_response(kind: int) -> int:
    """Return the network that does best against opponents of this kind."""
    return HUNTER if kind >= NETWORKS else FOIL if kind in (SEARCHER, MASTER) else MASTER


@inlined
def move_probabilities(
    policies: Floats, kind: int, position: Ints, choices: int, scratch: network.Scratch
) -> None:
    """Fill `scratch.odds` with the probabilities of the first `choices` of `scratch.options`."""
    if kind >= NETWORKS:
        _heuristic_probabilities(kind, position, choices, scratch.options, scratch.odds)
        return
    network.move_probabilities(policies[kind], position, choices, scratch)
    if position[p.LEANINGS + position[p.TURN]]:
        for place in range(choices):
            scratch.odds[place] *= exp(BIAS_IN_LOGIT * habits.leaning(position, scratch.options[place]))
        _normalise(scratch.odds, choices)


@compiled
def _heuristic_probabilities(kind: int, position: Ints, choices: int, options: Ints, odds: Doubles) -> None:
    for place in range(choices):
        option = options[place]
        style = BIAS_IN_SCORE * habits.leaning(position, option)
        if kind == BEGINNER:
            odds[place] = exp(BEGINNER_SHARPNESS * (heuristics.beginners_value(position, option) + style))
        else:
            sharpness = MEDIUM_SHARPNESS if kind == MEDIUM else CASUAL_SHARPNESS
            odds[place] = exp(sharpness * (heuristics.value(position, option) + style))
    _normalise(odds, choices)


@inlined
def _normalise(odds: Doubles, choices: int) -> None:
    total = 0.0
    for place in range(choices):
        total += odds[place]
    for place in range(choices):
        odds[place] /= total


@inlined
def pick(odds: Doubles, choices: int, random_number: float) -> int:
    """Return the index that `random_number`, a uniform random number, selects from these probabilities."""
    picked = 0
    for place in range(choices - 1):
        random_number -= odds[place]
        picked += random_number >= 0
    return picked


@inlined
def move(policies: Floats, kind: int, position: Ints, scratch: network.Scratch) -> int:
    """Sample the move that a player of this kind would make."""
    choices, random_number = p.list_options(position, scratch.options), p.next_random(position)
    if choices > 1:
        move_probabilities(policies, kind, position, choices, scratch)
    return int(scratch.options[pick(scratch.odds, choices, random_number)])
