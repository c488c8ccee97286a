"""Drawing the hidden cards, and the kinds of the other players, in proportion to how well they fit the play.

This is a Metropolis chain: it swaps two hidden cards, and keeps the swap as often as the likelihood says.
"""

from typing import NamedTuple

from bots.kernel import hands, kinds
from bots.kernel import position as p
from bots.kernel.compiling import Doubles, Ints, compiled, inlined


class Belief(NamedTuple):
    """What one seat believes. A `table` is the guess that fits most of its opponents."""

    position: Ints
    cast: Ints  # [seat, guess]: a kind that the seat may be
    rivals: Ints  # the seats of the other sides
    likelihood: Doubles  # [seat, hand, guess]
    mixture: Doubles  # [seat, table, guess]: the prior of each guess
    fit: Doubles  # [seat, hand, table]: the likelihood, averaged over that prior
    prior: Doubles  # [table]
    # The state of the chain.
    cards: Ints  # the hidden cards: those in hands, then the stock
    owners: Ints  # the seat that holds each of the first
    held: Ints  # [seat]: the number of its hand
    kinds: Ints  # [seat]


@compiled
def stir(belief: Belief, odds: Doubles) -> int:
    """Move the chain far enough for a fresh deal, and return its table."""
    position, cards, owners, held, fit = belief.position, belief.cards, belief.owners, belief.held, belief.fit
    for table in range(kinds.GUESSES):
        odds[table] = belief.prior[table]
        for seat in range(position[p.PLAYERS]):
            odds[table] *= fit[seat, held[seat], table]
    table = _draw_guess(position, odds)
    for place in range(len(owners)):
        other = int(p.chance(position) * len(cards))
        seat, rival = owners[place], owners[other] if other < len(owners) else -1
        if seat == rival:
            continue
        hand, rivals_hand = _swapped(held[seat], cards[place], cards[other]), 0
        before, after = fit[seat, held[seat], table], fit[seat, hand, table]
        if rival >= 0:
            rivals_hand = _swapped(held[rival], cards[other], cards[place])
            before *= fit[rival, held[rival], table]
            after *= fit[rival, rivals_hand, table]
        if p.chance(position) * before < after:
            cards[place], cards[other] = cards[other], cards[place]
            held[seat] = hand
            if rival >= 0:
                held[rival] = rivals_hand
    return table


@compiled
def deal(belief: Belief, table: int, world: Ints, odds: Doubles) -> None:
    """Write the chain's deal into `world`, with the stock shuffled, and draw a kind for each seat."""
    position, stock = belief.position, belief.cards[len(belief.owners) :]
    p.shuffle(position, stock)
    p.copy(position, world)
    for place in range(len(stock)):
        world[p.CARDS + place] = stock[place]
    for seat in range(position[p.PLAYERS]):
        world[p.HANDS + seat] += hands.CARDS[belief.held[seat]]
        likelihood = belief.likelihood[seat, belief.held[seat]]
        for guess in range(kinds.GUESSES):
            odds[guess] = belief.mixture[seat, table, guess] * likelihood[guess]
        belief.kinds[seat] = belief.cast[seat, _draw_guess(position, odds)]
    # The playouts of this deal share the next stretch of the stream, and the chain goes on after it.
    world[p.LUCK] = position[p.LUCK]
    position[p.LUCK] += 64


@inlined
def _swapped(hand: int, given: int, taken: int) -> int:
    return int(hands.PLUS[hands.MINUS[hand, given], taken])


@inlined
def _draw_guess(position: Ints, odds: Doubles) -> int:
    total = 0.0
    for guess in range(kinds.GUESSES):
        total += odds[guess]
    return kinds.pick(odds, kinds.GUESSES, p.chance(position) * total)
