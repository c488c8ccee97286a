"""Players against each other in single games, with no database."""
