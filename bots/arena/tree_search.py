"""An ordinary information-set tree search, as a strong opponent that is independent of the expert.

In the arena it is `bots.arena.tree_search:choose`.
"""

from typing import Final

from bots.arena.search_root import Root, moves_by_number, root_of
from bots.kernel.compiling import Doubles
from bots.kernel.tree import VISITS, grow, new_tree
from bots.levels.situation import Situation
from games.engine.cards import Move
from games.engine.view import View

ITERATIONS: Final = 10_000
EXPLORATION: Final = 0.7


def choose(match: View, iterations: int = ITERATIONS, exploration: float = EXPLORATION) -> Move:
    at = Situation.of(match)
    moves = moves_by_number(at)
    if len(moves) == 1:
        return next(iter(moves.values()))
    return moves[int(visits(root_of(at), iterations, exploration).argmax())]


def visits(root: Root, iterations: int = ITERATIONS, exploration: float = EXPLORATION) -> Doubles:
    """Return how often the search tried each option, indexed by the option's number."""
    tree = new_tree(iterations)
    grow(tree, *root, exploration)
    counts: Doubles = tree.nodes[tree.children[0], VISITS]
    return counts
