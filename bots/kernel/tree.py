"""Single-observer information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012).

Each iteration deals the hidden cards uniformly, walks one shared tree by UCB among the moves that this deal
allows, adds a node and plays on at random.
"""

from math import sqrt
from typing import Final, NamedTuple

import numpy as np

from bots.kernel import position as p
from bots.kernel import result, uniform_playouts
from bots.kernel.compiling import Doubles, Ints, cached, inlined

VISITS, AVAILABLE, REWARD, SIDE = range(4)
MOST_MOVES: Final = 64


class Tree(NamedTuple):
    """The search tree. Node 0 is the root, so 0 in `children` means that the child does not exist yet."""

    children: Ints  # [node, option]
    nodes: Doubles  # [node, VISITS and so on], for the side whose move leads there
    logs: Doubles  # [count]: a lookup table, because a logarithm costs as much as a move
    path: Ints
    options: Ints
    position: Ints


def new_tree(iterations: int) -> Tree:
    children, nodes = np.zeros((iterations + 1, p.GATA + 1), np.int64), np.zeros((iterations + 1, 4))
    logs = np.log(np.arange(iterations + 2).clip(1))
    return Tree(children, nodes, logs, *(np.zeros(size, np.int64) for size in (MOST_MOVES, 6, p.FIELDS)))


@cached
def grow(tree: Tree, root: Ints, cards: Ints, owners: Ints, exploration: float) -> None:
    children, nodes, _, path, options, position = tree
    size = 1
    for _ in range(len(nodes) - 1):
        uniform_playouts.deal_uniformly(root, cards, owners, position)
        node, depth, added = 0, 0, False
        while position[p.SIZE] and not added:
            option = _select(tree, node, exploration)
            added = children[node, option] == 0
            if added:
                children[node, option] = size
                nodes[size, AVAILABLE], nodes[size, SIDE] = 1, p.side_of(position, position[p.TURN])
                size += 1
            node = children[node, option]
            path[depth], depth = node, depth + 1
            p.play(position, option)
        while position[p.SIZE]:
            choices = p.list_options(position, options)
            p.play(position, options[int(p.next_random(position) * choices)])
        root[p.RANDOM_STATE], winner = position[p.RANDOM_STATE], result.winner(position)
        for node in path[:depth]:
            nodes[node, VISITS] += 1
            nodes[node, REWARD] += result.worth(position, winner, int(nodes[node, SIDE]))


@inlined
def _select(tree: Tree, node: int, exploration: float) -> int:
    children, nodes, logs, _, options, position = tree
    best, most = 0, -100.0
    for place in range(p.list_options(position, options)):
        option = options[place]
        child = children[node, option]
        if child:
            nodes[child, AVAILABLE] += 1
            share, chances = 1 / nodes[child, VISITS], int(nodes[child, AVAILABLE])
            score = nodes[child, REWARD] * share + exploration * sqrt(logs[chances] * share)
        else:
            score = 100 + p.next_random(position)
        if score > most:
            best, most = option, score
    return best
