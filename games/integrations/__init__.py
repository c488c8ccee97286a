"""Apps, which are other people's servers that bring their own users, and their notices and webhooks."""
