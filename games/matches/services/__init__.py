"""Writes, a file a subject. Every change to a match goes through `writing`."""
