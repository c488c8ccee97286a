"""Actor-critic self-play. The critic sees every hand, to tell skill from luck; the policy never does."""

from math import log
from typing import Final, NamedTuple

import numpy as np

from bots.kernel import features, kinds, lanes, network, result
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
# Beside 1 for a win. It keeps the play sensible once a game is decided.
POINT_REWARD: Final = 0.02


class Learner(NamedTuple):
    """Each network stacks its weights, their gradient and Adam's two averages."""

    actor: Floats
    critic: Floats


class Lesson(NamedTuple):
    """With a `field` of SELF the learner takes every side; otherwise that kind has the other sides."""

    games: int
    curiosity: float
    field: int
    policies: Floats


class Trace(NamedTuple):
    """What each decision of one game leaves for the backward pass."""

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
        layers=lanes.matrix(MOST_DECISIONS + 1, 2),
        options=np.zeros((MOST_DECISIONS, 6), np.int64),
        odds=np.zeros((MOST_DECISIONS, 6)),
        outputs=np.zeros(6, np.int64),
        slopes=np.zeros(6, np.float32),
        returns=np.zeros(6),
    )


@compiled
def practise(learner: Learner, lesson: Lesson, start: Ints, deck: Ints, trace: Trace) -> None:
    """Play the lesson's games and add up the gradients of both networks."""
    for game in range(lesson.games):
        deal(start, deck, trace.positions[0])
        decisions = _play(learner.actor[0], lesson, game % start[p.SIDES], trace)
        end = trace.positions[decisions]
        winner = result.winner(end)
        for side in range(end[p.SIDES]):
            trace.returns[side] = result.worth(end, winner, side)
        for step in range(decisions - 1, -1, -1):
            for side in range(end[p.SIDES]):
                taken = trace.positions[step + 1, p.POINTS + side] - trace.positions[step, p.POINTS + side]
                trace.returns[side] += POINT_REWARD * taken
            advantage = _teach_critic(learner.critic, trace, step)
            _teach_actor(learner.actor, trace, step, advantage, lesson.curiosity)


@compiled
def deal(start: Ints, deck: Ints, position: Ints) -> None:
    """Shuffle and deal into `position`, and move the luck of `start` past what the game will use."""
    p.shuffle(start, deck)
    p.copy(start, position)
    start[p.LUCK] += 2 * MOST_DECISIONS
    for place in range(len(deck)):
        if place < start[p.STOCK]:
            position[p.CARDS + place] = deck[place]
        else:
            position[p.HANDS + place % start[p.PLAYERS]] += p.one(deck[place])


@compiled
def _play(weights: Floats, lesson: Lesson, side: int, trace: Trace) -> int:
    """Play one game, keeping every position with a choice and then the last. Returns how many had one."""
    step = 0
    while trace.positions[step, p.SIZE]:
        pad = network.Pad(trace.rows[step], trace.layers[step], trace.options[step], trace.odds[step])
        position = trace.positions[step]
        if lesson.field != SELF and p.side_of(position, position[p.TURN]) != side:
            p.play(position, kinds.move(lesson.policies, lesson.field, position, pad))
            continue
        choices, picked = p.list_options(position, pad.options), 0
        if choices > 1:
            network.weigh(weights, position, choices, pad)
            picked = kinds.pick(pad.odds, choices, p.chance(position))
            trace.counts[step, 0], trace.counts[step, 1] = choices, picked
            p.copy(position, trace.positions[step + 1])
            step += 1
        p.play(trace.positions[step], pad.options[picked])
    return step


@compiled
def _teach_critic(critic: Floats, trace: Trace, step: int) -> float:
    """Fit each side's value to its return, and return how much better than expected the mover did."""
    position, rows, layers = trace.positions[step], trace.rows[step], trace.layers[MOST_DECISIONS]
    used, sides = _add_other_hands(position, rows), position[p.SIDES]
    last = network.forward(critic[0], rows, used, layers)
    for offset in range(sides):
        side = (position[p.TURN] + offset) % sides
        surprise = trace.returns[side] - lanes.dot(last, lanes.load(critic[0], VALUES + offset))
        trace.outputs[offset], trace.slopes[offset] = VALUES + offset, surprise
        # TD(λ): earlier moves are judged partly by the critic's estimate, which is steadier than the result.
        trace.returns[side] -= (1 - LAMBDA) * surprise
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
def _teach_actor(actor: Floats, trace: Trace, step: int, advantage: float, curiosity: float) -> None:
    """The policy gradient, with a bonus for entropy that keeps every move in play."""
    position, odds = trace.positions[step], trace.odds[step]
    choices, picked = trace.counts[step, 0], trace.counts[step, 1]
    entropy = 0.0
    for place in range(choices):
        trace.slopes[place] = log(odds[place])
        entropy -= odds[place] * trace.slopes[place]
    for place in range(choices):
        bonus = -curiosity * odds[place] * (trace.slopes[place] + entropy)
        trace.outputs[place] = features.move_row(position, trace.options[step, place])
        trace.slopes[place] = advantage * ((place == picked) - odds[place]) + bonus
    inputs = trace.rows[step, : features.count(position)]
    backward(actor[0], actor[1], inputs, trace.layers[step], trace.outputs[:choices], trace.slopes)
