"""Telling listeners, here and in other processes, that a match has changed."""

from typing import Any

from games.live import wakeups
from games.live.hub import hub
from games.page import Page


def announce(page: Page, **_: Any) -> None:
    hub.tell(page)
    wakeups.publish(page.state.setup.id, page.state.seq)
