"""Ratings and their ladders."""
