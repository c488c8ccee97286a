"""Telling players what waits for them: the inbox, Web Push, and the outbox that calls the outside."""
