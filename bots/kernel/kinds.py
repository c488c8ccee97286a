"""The kinds of player that the expert can imagine in another seat.

A casual player follows rules of thumb. A hunter has learned to beat casual players, as a search with
rule-of-thumb playouts does. A master has learned by playing itself.
"""

from typing import Final

from bots.kernel import casual, network
from bots.kernel import position as p
from bots.kernel.compiling import Doubles, Floats, Ints, inlined

# The first two are networks, and index the array of policies.
HUNTER, MASTER, CASUAL = range(3)
KINDS: Final = 3


@inlined
def answer_to(kind: int) -> int:
    """The kind that does best against a table of `kind`."""
    return HUNTER if kind == CASUAL else MASTER


@inlined
def weigh(policies: Floats, kind: int, position: Ints, choices: int, pad: network.Pad) -> None:
    if kind == CASUAL:
        casual.weigh(position, choices, pad)
    else:
        network.weigh(policies[kind], position, choices, pad)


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
