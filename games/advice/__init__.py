"""The list of computer players, and the expert's hints and game reviews."""
