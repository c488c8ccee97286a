"""Tournaments: Swiss, round robin and knock-out, for single players or pairs."""
