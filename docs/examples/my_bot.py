"""A small bot: it takes the tricks that hold points, and otherwise spends its cheapest card."""

from typing import Any


def choose(match: dict[str, Any]) -> str:
    moves: list[str] = match["you"]["legal_moves"]
    trick, cutting = match["game"]["trick"], match["game"]["cutting_ranks"]
    takers = [move for card in trick["cards"][:1] for move in moves if move[:-1] in (card[:-1], *cutting)]

    def cost(move: str) -> int:
        return 0 if move == "gata" else 3 if move[:-1] in ("10", "A") else 2 if move[:-1] in cutting else 1

    return min(takers if takers and trick["points"] else moves, key=cost)
