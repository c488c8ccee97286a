"""Samples the hidden cards and the other players' kinds, in proportion to how well they explain the moves.

The sampler is a Metropolis chain. It proposes swapping two hidden cards, and accepts according to the
likelihood ratio.
"""

from typing import NamedTuple

from bots.kernel import hands, kinds
from bots.kernel import position as p
from bots.kernel.compiling import Doubles, Ints, compiled, inlined


class Belief(NamedTuple):
    """What one seat believes about the hidden cards and the other players.

    A `guess` is an index into a seat's candidate kinds. Opponents tend to be alike, so the model also has a
    `table_kind`: the guess that fits most of them.
    """

    position: Ints
    candidate_kinds: Ints  # [seat, guess]: a kind that the seat may be
    rivals: Ints  # the seats of the other sides
    likelihood: Doubles  # [seat, hand, guess]
    mixture: Doubles  # [seat, table_kind, guess]: the prior of each guess
    fit: Doubles  # [seat, hand, table_kind]: the likelihood, averaged over that prior
    prior: Doubles  # [table_kind]
    # The state of the chain.
    cards: Ints  # the hidden cards: those in hands, then the stock
    owners: Ints  # the seat that holds each of the cards that are in hands
    held: Ints  # [seat]: its hand, as numbered in `hands`
    kinds: Ints  # [seat]


@compiled
def advance_chain(belief: Belief, odds: Doubles) -> int:
    """Advance the chain far enough to get a new deal, and return the `table_kind` that was sampled for it."""
    position, cards, owners, held, fit = belief.position, belief.cards, belief.owners, belief.held, belief.fit
    for table_kind in range(kinds.GUESSES):
        odds[table_kind] = belief.prior[table_kind]
        for seat in range(position[p.PLAYERS]):
            odds[table_kind] *= fit[seat, held[seat], table_kind]
    table_kind = _draw_guess(position, odds)
    for place in range(len(owners)):
        other = int(p.next_random(position) * len(cards))
        seat, rival = owners[place], owners[other] if other < len(owners) else -1
        if seat == rival:
            continue
        hand, rivals_hand = _swapped(held[seat], cards[place], cards[other]), 0
        before, after = fit[seat, held[seat], table_kind], fit[seat, hand, table_kind]
        if rival >= 0:
            rivals_hand = _swapped(held[rival], cards[other], cards[place])
            before *= fit[rival, held[rival], table_kind]
            after *= fit[rival, rivals_hand, table_kind]
        if p.next_random(position) * before < after:
            cards[place], cards[other] = cards[other], cards[place]
            held[seat] = hand
            if rival >= 0:
                held[rival] = rivals_hand
    return table_kind


@compiled
def deal(belief: Belief, table_kind: int, world: Ints, odds: Doubles) -> None:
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
            odds[guess] = belief.mixture[seat, table_kind, guess] * likelihood[guess]
        belief.kinds[seat] = belief.candidate_kinds[seat, _draw_guess(position, odds)]
    # The playouts of this deal all use the next 64 random numbers, so the chain skips them.
    world[p.RANDOM_STATE] = position[p.RANDOM_STATE]
    position[p.RANDOM_STATE] += 64


@inlined
def _swapped(hand: int, given: int, taken: int) -> int:
    return int(hands.PLUS[hands.MINUS[hand, given], taken])


@inlined
def _draw_guess(position: Ints, odds: Doubles) -> int:
    total = 0.0
    for guess in range(kinds.GUESSES):
        total += odds[guess]
    return kinds.pick(odds, kinds.GUESSES, p.next_random(position) * total)
