"""Apps: other people's servers that bring their own users, and the notices and webhooks that they get."""
