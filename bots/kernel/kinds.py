"""The kinds of player that the expert can imagine in another seat.

Four are networks. A hunter has learned to beat casual players. A master has learned by playing itself.
A searcher imitates a tree search, and a foil has learned to beat searchers and masters.
Three follow rules of thumb: the medium and beginner levels, and a casual player, who is a looser medium.
"""

from math import exp
from typing import Final

from bots.kernel import casual, habits, network
from bots.kernel import position as p
from bots.kernel.compiling import Doubles, Floats, Ints, compiled, inlined

# The networks come first, and index the array of policies.
HUNTER, MASTER, SEARCHER, FOIL, CASUAL, MEDIUM, BEGINNER = range(7)
NETWORKS: Final = 4
# How many kinds a belief keeps in mind for one seat.
GUESSES: Final = 4

# A move is e times likelier for each 1 / SHARPNESS of value. The levels' match the spread of their wavering.
CASUAL_SHARPNESS, MEDIUM_SHARPNESS, BEGINNER_SHARPNESS = 2.0, 4.4, 2.2
# What a leaning of 1 adds to the value of a rule of thumb, and to the logarithm of a network's odds.
LEANING_IN_VALUE, LEANING_IN_ODDS = 2.0, 5.0


@inlined
def answer_to(kind: int) -> int:
    """The network that does best against a table of `kind`."""
    return HUNTER if kind >= NETWORKS else FOIL if kind in (SEARCHER, MASTER) else MASTER


@inlined
def weigh(policies: Floats, kind: int, position: Ints, choices: int, pad: network.Pad) -> None:
    """Fill `pad.odds` with the probabilities of the first `choices` of `pad.options`."""
    if kind >= NETWORKS:
        _weigh_by_rules(kind, position, choices, pad.options, pad.odds)
        return
    network.weigh(policies[kind], position, choices, pad)
    if position[p.LEANINGS + position[p.TURN]]:
        for place in range(choices):
            pad.odds[place] *= exp(LEANING_IN_ODDS * habits.leaning(position, pad.options[place]))
        _normalise(pad.odds, choices)


@compiled
def _weigh_by_rules(kind: int, position: Ints, choices: int, options: Ints, odds: Doubles) -> None:
    for place in range(choices):
        option = options[place]
        style = LEANING_IN_VALUE * habits.leaning(position, option)
        if kind == BEGINNER:
            odds[place] = exp(BEGINNER_SHARPNESS * (casual.beginners_value(position, option) + style))
        else:
            sharpness = MEDIUM_SHARPNESS if kind == MEDIUM else CASUAL_SHARPNESS
            odds[place] = exp(sharpness * (casual.value(position, option) + style))
    _normalise(odds, choices)


@inlined
def _normalise(odds: Doubles, choices: int) -> None:
    total = 0.0
    for place in range(choices):
        total += odds[place]
    for place in range(choices):
        odds[place] /= total


@inlined
def pick(odds: Doubles, choices: int, luck: float) -> int:
    picked = 0
    for place in range(choices - 1):
        luck -= odds[place]
        picked += luck >= 0
    return picked


@inlined
def move(policies: Floats, kind: int, position: Ints, pad: network.Pad) -> int:
    """A move drawn as a player of this kind would make it."""
    choices, luck = p.list_options(position, pad.options), p.chance(position)
    if choices > 1:
        weigh(policies, kind, position, choices, pad)
    return int(pad.options[pick(pad.odds, choices, luck)])
