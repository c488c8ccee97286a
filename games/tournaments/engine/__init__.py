"""Pairing and standings, as pure functions of a `TournamentState`. Nothing here imports Django."""
