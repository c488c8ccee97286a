"""The playouts of the plain Monte Carlo player, which infers nothing and has learned nothing."""

from bots.kernel import casual, result
from bots.kernel import position as p
from bots.kernel.compiling import Doubles, Ints, cached, inlined


@cached
def replay(position: Ints, moves: Ints) -> None:
    for move in moves:
        p.play(position, move)


@inlined
def deal_blindly(root: Ints, cards: Ints, owners: Ints, world: Ints) -> None:
    """Write `root` into `world`, with the hidden cards anywhere."""
    p.shuffle(root, cards)
    p.copy(root, world)
    for place in range(len(owners)):
        world[p.HANDS + owners[place]] += p.one(cards[place])
    for place in range(root[p.STOCK]):
        world[p.CARDS + place] = cards[len(owners) + place]


@cached
def count_wins(
    root: Ints, cards: Ints, owners: Ints, options: Ints, deals: int, wins: Doubles, spare: Ints
) -> None:
    """Add up each option's wins over the same uniform deals. A void game is an even chance."""
    world, position, side = spare[0], spare[1], p.side_of(root, root[p.TURN])
    for _ in range(deals):
        deal_blindly(root, cards, owners, world)
        for place in range(len(options)):
            p.copy(world, position)
            p.play(position, options[place])
            while position[p.SIZE]:
                p.play(position, _by_rules(position, spare[2]))
            wins[place] += result.worth(position, result.winner(position), side)
            # Points only break ties.
            wins[place] += 0.001 * position[p.POINTS + side]


@inlined
def _by_rules(position: Ints, options: Ints) -> int:
    best, most = 0, -100.0
    for place in range(p.list_options(position, options)):
        value = casual.value(position, options[place])
        if value > most:
            best, most = options[place], value
    return best
