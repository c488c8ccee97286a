"""Finds a Swiss round's best pairs, with rustworkx's maximum-weight matching.

This file is also a program that reads a problem and writes its solution as JSON, so it imports nothing from
this project.
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from itertools import combinations
from typing import NamedTuple, TypeAlias

_TIMEOUT_SECONDS = 300


class Problem(NamedTuple):
    """The entries are numbered from 0."""

    points: list[int]
    met: list[tuple[int, int]]
    bye_order: list[int]
    """If the number of entries is odd, the first of these who leaves the rest pairable gets the bye."""


Matcher: TypeAlias = Callable[[Problem], list[list[int]]]


def solve(problem: Problem) -> list[list[int]]:
    """Return the pairs, and the bye as a list of one. Return nothing unless every entry can be placed."""
    # The import is late because most processes never pair a round.
    import rustworkx

    points, count = problem.points, len(problem.points)
    met = {(min(pair), max(pair)) for pair in problem.met}
    costs = [
        (a, b, (points[a] - points[b]) ** 2) for a, b in combinations(range(count), 2) if (a, b) not in met
    ]
    if count % 2:
        # The bye is one more node. Each step down its order costs more than all the tables together can.
        step = count * max(points) ** 2 + 1
        costs += [(entry, count, step * place) for place, entry in enumerate(problem.bye_order)]
    ceiling = max((cost for _, _, cost in costs), default=0) + 1
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(count + count % 2))
    graph.add_edges_from([(a, b, ceiling - cost) for a, b, cost in costs])
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    if 2 * len(pairs) < count:
        return []
    return sorted([entry for entry in sorted(pair) if entry < count] for pair in pairs)


def solve_in_another_process(problem: Problem) -> list[list[int]]:
    """Do what `solve` does, while the calling thread only waits.

    rustworkx holds Python's interpreter lock while it works, so a large problem would stop every table that
    this process serves.
    """
    done = subprocess.run(
        [sys.executable, "-P", __file__],
        input=json.dumps(problem).encode(),
        stdout=subprocess.PIPE,
        check=True,
        timeout=_TIMEOUT_SECONDS,
    )
    solution: list[list[int]] = json.loads(done.stdout)
    return solution


if __name__ == "__main__":
    # When the cores are busy, moves come before pairing.
    os.nice(5)
    json.dump(solve(Problem(*json.load(sys.stdin))), sys.stdout)
