"""Ratings and leaderboards. A ladder is one leaderboard: the players of one kind at one table size."""
