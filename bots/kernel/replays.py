"""Plays one known deal many times. Each seat still sees only its own hand."""

from bots.kernel import kinds, result
from bots.kernel import position as p
from bots.kernel.compiling import Doubles, Floats, Ints, cached
from bots.kernel.network import Scratch


@cached
def count_wins(
    policies: Floats,
    start: Ints,
    seat_kinds: Ints,
    departures: float,
    wins: Doubles,
    position: Ints,
    scratch: Scratch,
) -> None:
    """Play a game for each row of `seat_kinds`, and add up each side's wins. A void game is shared.

    `departures` is the share of moves that a casual player makes in place of the seat's own kind.
    """
    for game in range(len(seat_kinds)):
        p.copy(start, position)
        while position[p.SIZE]:
            kind = seat_kinds[game, position[p.TURN]]
            if p.next_random(position) < departures:
                kind = kinds.CASUAL
            p.play(position, kinds.move(policies, kind, position, scratch))
        start[p.RANDOM_STATE], winner = position[p.RANDOM_STATE], result.winner(position)
        for side in range(len(wins)):
            wins[side] += 1 / len(wins) if winner < 0 else winner == side
