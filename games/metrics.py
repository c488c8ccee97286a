"""Prometheus metrics, counted by each process for itself."""

from typing import Any

from prometheus_client import Counter, Gauge, Histogram

from games.engine.events import MoveMade
from games.storage.match_update import MatchUpdate

_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

MOVES = Counter("septica_moves", "Moves stored.", ["by"])
REQUEST_SECONDS = Histogram(
    "septica_request_seconds",
    "Time to answer a request, without the waiting of streams and long polls.",
    ["method", "route", "status"],
    buckets=_SECONDS,
)
OPEN_STREAMS = Gauge(
    "septica_open_streams", "Streams and long polls that are waiting.", multiprocess_mode="livesum"
)
BOT_DELAY_SECONDS = Histogram(
    "septica_bot_delay_seconds", "From a computer's turn coming to its move being stored.", buckets=_SECONDS
)
OVERDUE_TURNS = Gauge("septica_overdue_turns", "Matches over a second late for the server at the last sweep.")
LONGEST_OVERDUE = Gauge("septica_longest_overdue_seconds", "How late the latest match was at the last sweep.")
DAMAGED_MATCHES = Gauge("septica_damaged_matches", "Matches that are flagged as damaged.")
OUTBOX_DEPTH = Gauge("septica_outbox_depth", "Webhooks or pushes that are still to be delivered.", ["kind"])
OUTBOX_AGE = Gauge("septica_outbox_age_seconds", "How long the oldest of those has waited.", ["kind"])
PUSHES = Counter("septica_pushes", "Requests to push services, by how they ended.", ["service", "outcome"])
PAUSED_WEBHOOKS = Gauge("septica_paused_webhooks", "Enabled apps whose webhook is paused, as after a 410.")
HEALTHY = Gauge("septica_healthy", "1 if /healthz finds this part well, else 0.", ["part"])
SINCE_PROGRESS = Gauge(
    "septica_since_progress_seconds", "Since the worker or the sweeper last did its job.", ["part"]
)


def count_moves(update: MatchUpdate, **_: Any) -> None:
    for entry in update.entries:
        if isinstance(entry.event, MoveMade):
            MOVES.labels(entry.event.by).inc()
