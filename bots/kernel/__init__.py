"""The compiled part of the expert: the rules on packed integers, a small network, and playouts."""
