"""Benchmarks, run by `make bench`. They aim only at servers that they start themselves, on loopback."""
