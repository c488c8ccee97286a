"""Where the overview plugs into the rest of the server."""

from games import registry
from games.overview import daily_totals


def register() -> None:
    registry.sweeper_jobs.register(daily_totals.count_next_day)
