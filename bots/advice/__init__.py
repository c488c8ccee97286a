"""Hints and reviews: what each legal move is worth, and why."""

from bots.advice.ratings import Rating, rate_moves

__all__ = ["Rating", "rate_moves"]
