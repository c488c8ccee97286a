"""Learning from the computer players: who they are, their hints and their reviews."""
