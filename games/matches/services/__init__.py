"""The functions that change matches, with one file per subject. Every change goes through `writing`."""
