"""The rules of Șeptică: `decide` turns a command into events, `apply` folds them, `view` hides cards.

Everything here is pure and immutable. Chance and time come in as arguments.
"""
