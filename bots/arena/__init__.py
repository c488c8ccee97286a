"""The arena plays computer players against each other in single games, with no database."""
