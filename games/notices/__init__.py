"""Tells players what waits for them, by the inbox and Web Push. The outbox here also sends webhooks."""
