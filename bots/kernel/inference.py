"""Infers the hidden hands from the moves made so far.

For every seat, kind of player and hand, it computes the probability of that seat's moves. A seat's moves
depend only on its own hand and on what everyone sees, so one pass through the game gives the exact answer for
all hands.
"""

from typing import Final

from bots.kernel import hands, kinds
from bots.kernel import position as p
from bots.kernel.compiling import Doubles, Floats, Ints, cached, compiled, inlined
from bots.kernel.network import Scratch

# No real player fits a kind exactly. We treat this share of moves as random, so that no hand is ruled out.
RANDOM_MOVE_SHARE: Final = 0.08


@cached
def read_hands(
    policies: Floats,
    position: Ints,
    moves: Ints,
    me: int,
    candidate_kinds: Ints,
    pools: Ints,
    likelihood: Doubles,
    scratch: Scratch,
) -> None:
    """Replay `moves` on `position`, and multiply `likelihood[seat, hand, guess]` by their probability.

    `candidate_kinds[seat, guess]` is one of the kinds of player that the seat may be.
    `pools[seat]` is every card that the seat can have held. Hands outside it are skipped.
    """
    for move in moves:
        seat, stock = position[p.TURN], position[p.STOCK]
        if seat != me:
            _observe(policies, position, move, candidate_kinds[seat], pools[seat], likelihood[seat], scratch)
            pools[seat] -= 0 if move == p.GATA else p.one(move)
        p.play(position, move)
        size = position[p.SIZE]
        for drawn in range(size - (stock - position[p.STOCK]) // position[p.PLAYERS], size):
            for other in range(position[p.PLAYERS]):
                if other != me:
                    _draw(likelihood[other], drawn + 1, pools[other])


@inlined
def _within(cards: int, pool: int) -> bool:
    """Return whether the packed set `cards` is a subset of `pool`."""
    # No count exceeds 7, so the top bit of each survives the subtraction unless the count goes below zero.
    return ((pool | 0x88888888) - cards) & 0x88888888 == 0x88888888


@compiled
def _observe(
    policies: Floats,
    position: Ints,
    move: int,
    candidate_kinds: Ints,
    pool: int,
    likelihood: Doubles,
    scratch: Scratch,
) -> None:
    """Update one seat's likelihoods for a move that it made."""
    size = position[p.SIZE]
    for hand in range(hands.FIRST[size], hands.FIRST[size + 1]):
        cards = hands.CARDS[hand]
        after, copies = (hand, 1) if move == p.GATA else (hands.MINUS[hand, move], p.count(cards, move))
        if not copies or not _within(cards, pool):
            continue
        position[p.HANDS + position[p.TURN]] = cards
        choices, place = p.list_options(position, scratch.options), 0
        while scratch.options[place] != move:
            place += 1
        odds = 1.0
        for guess in range(kinds.GUESSES):
            if choices > 1 and not (guess and candidate_kinds[guess] == candidate_kinds[guess - 1]):
                kinds.move_probabilities(policies, candidate_kinds[guess], position, choices, scratch)
                odds = (1 - RANDOM_MOVE_SHARE) * scratch.odds[place] + RANDOM_MOVE_SHARE / choices
            # We saw one particular card, but the player could equally have chosen any copy of its rank.
            likelihood[after, guess] = likelihood[hand, guess] * odds / copies


@compiled
def _draw(likelihood: Doubles, size: int, pool: int) -> None:
    """Update one seat's likelihoods for a draw.

    Each card of the new hand is equally likely to be the new one.
    """
    for hand in range(hands.FIRST[size], hands.FIRST[size + 1]):
        if _within(hands.CARDS[hand], pool):
            for guess in range(kinds.GUESSES):
                total = 0.0
                for rank in range(p.RANKS):
                    copies = p.count(hands.CARDS[hand], rank)
                    if copies:
                        total += copies * likelihood[hands.MINUS[hand, rank], guess]
                likelihood[hand, guess] = total / size
