"""Where blocks and reports plug into the rest of the server."""

from games import registry
from games.moderation import services


def register() -> None:
    registry.player_deleted.register(services.erase)
