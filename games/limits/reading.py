"""The limit on reading a match's past, which costs more the longer the match is."""

from games.limits import rates

# A request for this many events or fewer is not counted, so following a match never reaches the limit.
FREE_EVENTS = 100


def spend_events(who: str, events: int) -> None:
    """Count events that are about to be read or replayed. One request may go over, so any log can be read."""
    if events > FREE_EVENTS:
        rates.spend("read_events", who, events, may_overdraw=True)
