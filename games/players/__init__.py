"""Players, who are guests with no account, and their devices and profiles."""
