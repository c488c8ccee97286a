"""Telling listeners, here and in other processes, that a match has changed."""

from typing import Any

from games.live import wakeups
from games.live.hub import hub
from games.storage.excerpt import Excerpt


def announce(excerpt: Excerpt, **_: Any) -> None:
    hub.tell(excerpt)
    wakeups.publish(excerpt.state.setup.id, excerpt.state.seq)
