"""The part of the expert that numba compiles: the rules on packed integers, a small network, and playouts."""
