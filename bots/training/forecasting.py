"""Trains the value network, by TD(λ), on games between the kinds of player that the search's playouts use."""

from collections.abc import Callable
from typing import Final, NamedTuple

import numpy as np

from bots.kernel import encoding, endings, forecast, kinds, network, simd
from bots.kernel import position as p
from bots.kernel.compiling import Doubles, Floats, Ints, compiled
from bots.kernel.playouts import finish_trick
from bots.training import selfplay
from bots.training.gradients import adam, backward
from games.engine.cards import TOTAL_POINTS
from games.engine.rules import Rules

BATCH: Final = 512
TABLES_PER_BATCH: Final = 8
RATE: Final = 0.008
HIDDEN_RATE: Final = 0.0015
LAMBDA: Final = 0.4
MOST_TRICKS: Final = 16
# How often each kind of player makes up the other sides, in the order of `kinds`.
FIELD_ODDS: Final = np.array([0.15, 0.2, 0.15, 0.15, 0.15, 0.1, 0.1])
# The share of seats whose kind is drawn apart from their side's.
ODD_SEATS: Final = 0.12
# A game begins with a few random moves, because people reach positions that the networks avoid.
MEAN_RANDOM_MOVES: Final = 3


class Lesson(NamedTuple):
    """Some games at one table: its rules as an undealt position, its deck, and who plays each game."""

    start: Ints
    deck: Ints
    seat_kinds: Ints  # [game, seat]
    random_moves: Ints  # [game]


class Memory(NamedTuple):
    positions: Ints  # [trick]
    scratch: network.Scratch
    forecast: forecast.Forecast
    chances: Doubles  # the target for `Forecast.chances`
    points: Doubles  # the target for `Forecast.points`
    outputs: Ints
    slopes: Floats


def learn_values(
    players: int,
    tables: list[Rules],
    policies: Floats,
    games: int,
    chance: np.random.Generator,
    progress: Callable[[int], object],
    start: Floats | None = None,
) -> Floats:
    """Train a value network and return its weights. It starts from `start`, or from random weights."""
    net = simd.matrix(4, forecast.ROWS)
    net[0], net[3] = chance.normal(0, 0.05, net[0].shape), 1
    net[0, forecast.ENDING :] *= 0.1
    if start is not None:
        net[0] = start
    initial, memory, batches = net[0].copy(), _new_memory(), max(games // BATCH, 1)
    for batch in range(batches):
        for table in chance.integers(len(tables), size=min(TABLES_PER_BATCH, len(tables))):
            lesson = _lesson(players, tables[table], BATCH // min(TABLES_PER_BATCH, len(tables)), chance)
            _play_and_learn(net, policies, lesson, memory)
        rate_factor = (1 - batch / batches) * (1 if start is None else 0.5)
        adam(net, rate_factor * RATE, rate_factor * HIDDEN_RATE)
        progress(BATCH)
    weights: Floats = net[0]
    if start is None:
        # Most rows describe positions that cannot occur. Setting them to zero makes the file compress well.
        weights[np.abs(weights - initial).max(axis=1) < 1e-6] = 0
    return weights


def _new_memory() -> Memory:
    outputs = endings.COUNT + 6
    return Memory(
        positions=np.zeros((MOST_TRICKS + 1, p.FIELDS), np.int64),
        scratch=network.new_scratch(),
        forecast=forecast.new_forecast(),
        chances=np.zeros(endings.COUNT),
        points=np.zeros(6),
        outputs=np.zeros(outputs, np.int64),
        slopes=np.zeros(outputs, np.float32),
    )


_FIELDS: Final = np.repeat(np.arange(len(FIELD_ODDS)), (100 * FIELD_ODDS).round().astype(int))
_BEST_RESPONSES: Final = np.array([kinds.best_response(kind) for kind in range(len(FIELD_ODDS))])


def _lesson(players: int, rules: Rules, games: int, chance: np.random.Generator) -> Lesson:
    """Seat one kind of player against the network that does best against it, as a playout does."""
    start = encoding.undealt(players, 0, rules)
    start[p.RANDOM_STATE], sides = chance.integers(2**62), start[p.SIDES]
    field = _FIELDS[chance.integers(len(_FIELDS), size=(games, players + 1))]
    ours = np.arange(players) % sides == np.arange(games)[:, None] % sides
    seat_kinds = np.where(ours, _BEST_RESPONSES[field[:, :1]], field[:, :1])
    seat_kinds = np.where(chance.random((games, players)) < ODD_SEATS, field[:, 1:], seat_kinds)
    random_moves = chance.geometric(1 / (MEAN_RANDOM_MOVES + 1), games) - 1
    return Lesson(start, np.array(encoding.deck_numbers(players, rules)), seat_kinds, random_moves)


@compiled
def _play_and_learn(net: Floats, policies: Floats, lesson: Lesson, memory: Memory) -> None:
    for game in range(len(lesson.seat_kinds)):
        seat_kinds = lesson.seat_kinds[game]
        selfplay.deal(lesson.start, lesson.deck, memory.positions[0])
        tricks = _play(policies, seat_kinds, lesson.random_moves[game], memory)
        end = memory.positions[tricks]
        reached = endings.of(end)
        for ending in range(endings.COUNT):
            memory.chances[ending] = ending == reached
        for side in range(end[p.SIDES]):
            memory.points[side] = end[p.POINTS + side]
        for trick in range(tricks - 1, -1, -1):
            _teach(net, memory.positions[trick], seat_kinds, memory)


@compiled
def _play(policies: Floats, seat_kinds: Ints, random_moves: int, memory: Memory) -> int:
    """Play a game. Save the position before each trick that follows the random moves, and the final one."""
    position, scratch, tricks = memory.positions[0], memory.scratch, 0
    for _ in range(random_moves):
        if position[p.SIZE]:
            choices = p.list_options(position, scratch.options)
            p.play(position, scratch.options[int(p.next_random(position) * choices)])
    finish_trick(policies, seat_kinds, position, scratch)
    while position[p.SIZE]:
        tricks += 1
        p.copy(position, memory.positions[tricks])
        position = memory.positions[tricks]
        p.play(position, kinds.move(policies, seat_kinds[position[p.TURN]], position, scratch))
        finish_trick(policies, seat_kinds, position, scratch)
    return tricks


@compiled
def _teach(net: Floats, position: Ints, seat_kinds: Ints, memory: Memory) -> None:
    """Add one position's gradient, and move the targets towards its forecast for the position before it."""
    made, count = memory.forecast, 0
    used = forecast.forecast(net[0], position, seat_kinds, made)
    for side in range(position[p.SIDES]):
        place, error = forecast.place_of(position, side), memory.points[side] - made.points[side]
        memory.outputs[count], memory.slopes[count] = forecast.POINTS_TO_COME + place, error / TOTAL_POINTS
        memory.points[side] -= (1 - LAMBDA) * error
        count += 1
        for stake in range(1, forecast.highest_stake(position) + 1):
            ending = endings.won_by(side, stake)
            memory.outputs[count] = forecast.ENDING + endings.won_by(place, stake)
            memory.slopes[count] = memory.chances[ending] - made.chances[ending]
            count += 1
    for ending in range(endings.COUNT):
        memory.chances[ending] -= (1 - LAMBDA) * (memory.chances[ending] - made.chances[ending])
    backward(net[0], net[1], made.rows[:used], made.layers, memory.outputs[:count], memory.slopes)
