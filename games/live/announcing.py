"""Telling listeners, here and in other processes, that a match has changed."""

from typing import Any

from games.live import wakeups
from games.live.hub import hub
from games.storage.match_update import MatchUpdate


def announce(update: MatchUpdate, **_: Any) -> None:
    hub.deliver(update)
    wakeups.publish(update.state.setup.id, update.state.seq)
