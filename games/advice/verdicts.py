"""Turns a position's stored ratings into the hint or the review that a player is shown."""

from typing import Any

from games.advice import reasons
from games.advice.shapes import DecisionView, RatedMoveView
from games.engine.cards import rank_of
from games.language import Language
from games.models import Advice

Stored = dict[str, Any]

# Older ratings have no `mistake` field, and may come from as few as 128 sampled deals. Such a move counts as
# a mistake only if its win chance is this much below the best move's, which noise cannot explain.
WIDEST_NOISE = 0.15


def rated_moves(ratings: list[Stored], language: Language) -> list[RatedMoveView]:
    return [
        {
            "move": rating["move"],
            "win_chance": rating["win_chance"],
            "reason": _explained(rating, "reason", language),
            "mistake": rating.get("mistake", ratings[0]["win_chance"] - rating["win_chance"] > WIDEST_NOISE),
        }
        for rating in ratings
    ]


def decision(position: Stored, language: Language) -> DecisionView:
    """Compare the player's move in a stored position with the expert's, which is the first rating."""
    moves, first = rated_moves(position["ratings"], language), position["ratings"][0]
    own = next(rated for rated in moves if rated["move"] == position["move"])
    # Suits never matter, so another card of the expert's rank is the expert's choice.
    best = own if rank_of(own["move"]) == rank_of(first["move"]) else moves[0]
    return {
        "turn": position["turn"],
        "seq": position["seq"],
        "move": own["move"],
        "win_chance": own["win_chance"],
        "best_move": best["move"],
        "best_win_chance": best["win_chance"],
        "agrees": own["win_chance"] >= best["win_chance"],
        "reason": _explained(first, "experts_reason", language),
        "mistake": own["mistake"],
        "moves": moves,
    }


def deal_chances(luck: Advice) -> list[float] | None:
    return luck.positions[0]["deal_chances"] if luck.done else None


def _explained(rating: Stored, reason: str, language: Language) -> str:
    """Say what the move does and then, if that was stored, what it buys."""
    sentences = [rating.get(reason, rating["reason"]), rating.get("gain")]
    return " ".join(reasons.translated(sentence, language) for sentence in sentences if sentence)
