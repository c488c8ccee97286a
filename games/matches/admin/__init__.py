"""The admin pages that find a match, show what happened in it, and act on it."""
