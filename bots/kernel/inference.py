"""Reading hands from play: for every seat, kind of player and hand, how likely the seat's moves were.

A seat's moves depend only on its own hand and on what everyone sees, so one pass through the game
gives this exactly, for all hands at once.
"""

from typing import Final

from bots.kernel import hands, kinds
from bots.kernel import position as p
from bots.kernel.compiling import Doubles, Floats, Ints, cached, compiled, inlined
from bots.kernel.network import Pad

# Real players fit no kind exactly. This share of their moves counts as arbitrary, so no hand is ruled out.
DOUBT: Final = 0.08


@cached
def read_hands(
    policies: Floats,
    position: Ints,
    moves: Ints,
    me: int,
    cast: Ints,
    pools: Ints,
    likelihood: Doubles,
    pad: Pad,
) -> None:
    """Replay `moves` on `position`, and multiply `likelihood[seat, hand, guess]` by their probability.

    `cast[seat, guess]` is a kind that the seat may be.
    `pools[seat]` is every card that the seat can have held. Hands outside it are skipped.
    """
    for move in moves:
        seat, stock = position[p.TURN], position[p.STOCK]
        if seat != me:
            _observe(policies, position, move, cast[seat], pools[seat], likelihood[seat], pad)
            pools[seat] -= 0 if move == p.GATA else p.one(move)
        p.play(position, move)
        size = position[p.SIZE]
        for drawn in range(size - (stock - position[p.STOCK]) // position[p.PLAYERS], size):
            for other in range(position[p.PLAYERS]):
                if other != me:
                    _draw(likelihood[other], drawn + 1, pools[other])


@inlined
def _within(cards: int, pool: int) -> bool:
    # No count exceeds 7, so the top bit of each survives the subtraction unless the count goes below zero.
    return ((pool | 0x88888888) - cards) & 0x88888888 == 0x88888888


@compiled
def _observe(
    policies: Floats, position: Ints, move: int, cast: Ints, pool: int, likelihood: Doubles, pad: Pad
) -> None:
    size = position[p.SIZE]
    for hand in range(hands.FIRST[size], hands.FIRST[size + 1]):
        cards = hands.CARDS[hand]
        after, copies = (hand, 1) if move == p.GATA else (hands.MINUS[hand, move], p.count(cards, move))
        if not copies or not _within(cards, pool):
            continue
        position[p.HANDS + position[p.TURN]] = cards
        choices, place = p.list_options(position, pad.options), 0
        while pad.options[place] != move:
            place += 1
        odds = 1.0
        for guess in range(kinds.GUESSES):
            if choices > 1 and not (guess and cast[guess] == cast[guess - 1]):
                kinds.weigh(policies, cast[guess], position, choices, pad)
                odds = (1 - DOUBT) * pad.odds[place] + DOUBT / choices
            # What was seen is one card, and any copy of the rank could have been played in its place.
            likelihood[after, guess] = likelihood[hand, guess] * odds / copies


@compiled
def _draw(likelihood: Doubles, size: int, pool: int) -> None:
    """Any card of a hand is as likely as another to be the one just drawn."""
    for hand in range(hands.FIRST[size], hands.FIRST[size + 1]):
        if _within(hands.CARDS[hand], pool):
            for guess in range(kinds.GUESSES):
                total = 0.0
                for rank in range(p.RANKS):
                    copies = p.count(hands.CARDS[hand], rank)
                    if copies:
                        total += copies * likelihood[hands.MINUS[hand, rank], guess]
                likelihood[hand, guess] = total / size
