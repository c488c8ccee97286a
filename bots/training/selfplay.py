"""Actor-critic self-play.

The critic sees every hand, which helps it tell skill from luck. The actor does not.
"""

from math import log
from typing import Final, NamedTuple

import numpy as np

from bots.kernel import features, kinds, network, result, simd
from bots.kernel import position as p
from bots.kernel.compiling import Doubles, Floats, Ints, compiled
from bots.training.gradients import backward

OTHER_HANDS: Final = features.ROWS
VALUES: Final = OTHER_HANDS + 6 * 6 * 5 * 3
CRITIC_ROWS: Final = VALUES + 6
MOST_FEATURES: Final = features.MOST_FEATURES + 5 * 4 + 1
MOST_DECISIONS: Final = 48
SELF: Final = -1
LAMBDA: Final = 0.6
# The reward for each point, where a win is 1. It keeps the play sensible once a game is decided.
POINT_REWARD: Final = 0.02


class Learner(NamedTuple):
    """The two networks. Each array stacks the weights, their gradient and Adam's two moving averages."""

    actor: Floats
    critic: Floats


class Batch(NamedTuple):
    """The settings for one batch of games.

    `field` is the kind of player on the other sides. If it is SELF, the learner plays every side.
    """

    games: int
    entropy_bonus: float
    field: int
    policies: Floats


class Trace(NamedTuple):
    """The data from each decision of one game that the backward pass needs."""

    positions: Ints
    rows: Ints
    counts: Ints
    layers: Floats
    options: Ints
    odds: Doubles
    outputs: Ints
    slopes: Floats
    returns: Doubles


def new_trace() -> Trace:
    return Trace(
        positions=np.zeros((MOST_DECISIONS, p.FIELDS), np.int64),
        rows=np.zeros((MOST_DECISIONS, MOST_FEATURES), np.int64),
        counts=np.zeros((MOST_DECISIONS, 2), np.int64),
        layers=simd.matrix(MOST_DECISIONS + 1, 2),
        options=np.zeros((MOST_DECISIONS, 6), np.int64),
        odds=np.zeros((MOST_DECISIONS, 6)),
        outputs=np.zeros(6, np.int64),
        slopes=np.zeros(6, np.float32),
        returns=np.zeros(6),
    )


@compiled
def play_and_learn(learner: Learner, settings: Batch, start: Ints, deck: Ints, trace: Trace) -> None:
    """Play the lesson's games and add up the gradients of both networks."""
    for game in range(settings.games):
        deal(start, deck, trace.positions[0])
        decisions = _play(learner.actor[0], settings, game % start[p.SIDES], trace)
        end = trace.positions[decisions]
        winner = result.winner(end)
        for side in range(end[p.SIDES]):
            trace.returns[side] = result.worth(end, winner, side)
        for step in range(decisions - 1, -1, -1):
            for side in range(end[p.SIDES]):
                taken = trace.positions[step + 1, p.POINTS + side] - trace.positions[step, p.POINTS + side]
                trace.returns[side] += POINT_REWARD * taken
            advantage = _teach_critic(learner.critic, trace, step)
            _teach_actor(learner.actor, trace, step, advantage, settings.entropy_bonus)


@compiled
def deal(start: Ints, deck: Ints, position: Ints) -> None:
    """Shuffle and deal into `position`, and skip the random numbers of `start` that the game will use."""
    p.shuffle(start, deck)
    p.copy(start, position)
    start[p.RANDOM_STATE] += 2 * MOST_DECISIONS
    for place in range(len(deck)):
        if place < start[p.STOCK]:
            position[p.CARDS + place] = deck[place]
        else:
            position[p.HANDS + place % start[p.PLAYERS]] += p.one(deck[place])


@compiled
def _play(weights: Floats, settings: Batch, side: int, trace: Trace) -> int:
    """Play one game. Save each position with a choice and the final one. Return the number of choices."""
    step = 0
    while trace.positions[step, p.SIZE]:
        scratch = network.Scratch(trace.rows[step], trace.layers[step], trace.options[step], trace.odds[step])
        position = trace.positions[step]
        if settings.field != SELF and p.side_of(position, position[p.TURN]) != side:
            p.play(position, kinds.move(settings.policies, settings.field, position, scratch))
            continue
        choices, picked = p.list_options(position, scratch.options), 0
        if choices > 1:
            network.move_probabilities(weights, position, choices, scratch)
            picked = kinds.pick(scratch.odds, choices, p.next_random(position))
            trace.counts[step, 0], trace.counts[step, 1] = choices, picked
            p.copy(position, trace.positions[step + 1])
            step += 1
        p.play(trace.positions[step], scratch.options[picked])
    return step


@compiled
def _teach_critic(critic: Floats, trace: Trace, step: int) -> float:
    """Add the critic's gradient for one decision.

    Return the advantage: the mover's return minus its estimate.
    """
    position, rows, layers = trace.positions[step], trace.rows[step], trace.layers[MOST_DECISIONS]
    used, sides = _add_other_hands(position, rows), position[p.SIDES]
    last = network.forward(critic[0], rows, used, layers)
    for offset in range(sides):
        side = (position[p.TURN] + offset) % sides
        error = trace.returns[side] - simd.dot(last, simd.load(critic[0], VALUES + offset))
        trace.outputs[offset], trace.slopes[offset] = VALUES + offset, error
        # TD(λ): earlier moves are judged partly by the critic's estimate, which is steadier than the result.
        trace.returns[side] -= (1 - LAMBDA) * error
    backward(critic[0], critic[1], rows[:used], layers, trace.outputs[:sides], trace.slopes)
    return float(trace.slopes[0])


@compiled
def _add_other_hands(position: Ints, rows: Ints) -> int:
    used, seat = features.count(position), position[p.TURN]
    for step in range(1, position[p.PLAYERS]):
        hand = position[p.HANDS + p.wrap(seat + step, position[p.PLAYERS])]
        for rank in range(p.RANKS):
            held, mine = p.count(hand, rank), min(p.count(position[p.HANDS + seat], rank), 2)
            rows[used] = OTHER_HANDS + ((step * 6 + features.kind_of(position, rank)) * 5 + held) * 3 + mine
            used += held > 0
    return int(used)


@compiled
def _teach_actor(actor: Floats, trace: Trace, step: int, advantage: float, entropy_bonus: float) -> None:
    """Add the policy gradient for one decision, with an entropy bonus that keeps the actor exploring."""
    position, odds = trace.positions[step], trace.odds[step]
    choices, picked = trace.counts[step, 0], trace.counts[step, 1]
    entropy = 0.0
    for place in range(choices):
        trace.slopes[place] = log(odds[place])
        entropy -= odds[place] * trace.slopes[place]
    for place in range(choices):
        bonus = -entropy_bonus * odds[place] * (trace.slopes[place] + entropy)
        trace.outputs[place] = features.move_row(position, trace.options[step, place])
        trace.slopes[place] = advantage * ((place == picked) - odds[place]) + bonus
    inputs = trace.rows[step, : features.count(position)]
    backward(actor[0], actor[1], inputs, trace.layers[step], trace.outputs[:choices], trace.slopes)
