"""Playouts on uniformly random deals, for the arena's baseline players. They use no inference or network."""

from bots.kernel import heuristics, result
from bots.kernel import position as p
from bots.kernel.compiling import Doubles, Ints, cached, inlined


@cached
def replay(position: Ints, moves: Ints) -> None:
    for move in moves:
        p.play(position, move)


@inlined
def deal_uniformly(root: Ints, cards: Ints, owners: Ints, world: Ints) -> None:
    """Copy `root` into `world`, and deal the hidden cards uniformly at random."""
    p.shuffle(root, cards)
    p.copy(root, world)
    for place in range(len(owners)):
        world[p.HANDS + owners[place]] += p.one(cards[place])
    for place in range(root[p.STOCK]):
        world[p.CARDS + place] = cards[len(owners) + place]


@cached
def count_wins(
    root: Ints, cards: Ints, owners: Ints, options: Ints, deals: int, wins: Doubles, spare_positions: Ints
) -> None:
    """Add up each option's wins over the same random deals. A void game counts as an equal share of a win."""
    world, position, side = spare_positions[0], spare_positions[1], p.side_of(root, root[p.TURN])
    for _ in range(deals):
        deal_uniformly(root, cards, owners, world)
        for place in range(len(options)):
            p.copy(world, position)
            p.play(position, options[place])
            while position[p.SIZE]:
                p.play(position, _best_heuristic_move(position, spare_positions[2]))
            wins[place] += result.worth(position, result.winner(position), side)
            # Points only break ties.
            wins[place] += 0.001 * position[p.POINTS + side]


@inlined
def _best_heuristic_move(position: Ints, options: Ints) -> int:
    best, most = 0, -100.0
    for place in range(p.list_options(position, options)):
        value = heuristics.value(position, options[place])
        if value > most:
            best, most = options[place], value
    return best
