"""Reads requests. Input with only one possible meaning is accepted, and any other gets a precise error."""
