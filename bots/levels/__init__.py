"""How each level and style picks a move, from one seat's view."""
