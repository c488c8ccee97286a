"""The rules of Șeptică.

`decide` turns a command into events, `apply` computes the state after an event, and `view` hides the cards
that a seat may not see. Everything here is pure and immutable: callers pass in the time and any randomness.
"""
