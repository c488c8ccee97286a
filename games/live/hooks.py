"""Where streams and long polls plug into the rest of the server."""

from games.live import announcing
from games.signals import match_changed


def register() -> None:
    match_changed.connect(announcing.announce)
