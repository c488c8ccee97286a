"""Tables and play."""
