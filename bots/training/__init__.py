"""Trains the expert's networks by self-play. The server never imports this package."""
