"""Secrets are stored as digests, and looked up by them."""

import hashlib

from games.storage import sql


def digest(secret: str) -> str:
    """A secret is random and long, or lives for minutes, so a fast hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()


def holder(token_digest: str) -> tuple[str, bool] | None:
    """The id of the player with this token, and whether they are blocked."""
    rows = sql.select("SELECT id, blocked FROM games_player WHERE token_digest = %s", [token_digest])
    return (sql.identifier(rows[0][0]), bool(rows[0][1])) if rows else None
