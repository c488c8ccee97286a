"""Counts each day's matches, players and new players.

The sweeper stores the totals up to a few minutes ago, and the overview counts only what came after. So the
page is exact even with no sweeper, and its cost does not grow with the number of matches.
"""

from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from django.db.models import Count, Exists, Min, OuterRef, QuerySet
from django.db.models.functions import TruncDate
from django.utils import timezone

from games.infrastructure import sql
from games.models import DailyTotal, Match, Player, Seat

DAYS = 30
# The sweeper stays this far behind, so that a new table has had time to fill. It counts this often, too.
LAG = timedelta(minutes=10)
_DAY = timedelta(days=1)
_COLUMNS = ("matches", "players", "new_players")


def last_days() -> list[DailyTotal]:
    """Return the totals of the last DAYS days, with today's last. The rows must not be saved."""
    first_day = timezone.now().date() - (DAYS - 1) * _DAY
    stored = DailyTotal.objects.filter(day__gte=first_day).in_bulk()
    since = max((row.counted_until for row in stored.values()), default=_midnight(first_day))
    days = [first_day + number * _DAY for number in range(DAYS)]
    totals = {day: stored.get(day) or DailyTotal(day=day) for day in days}

    midnight = _midnight(since.date())
    earlier_that_day = Seat.objects.filter(
        player=OuterRef("player"), match_created_at__gte=midnight, match_created_at__lt=since
    )
    seats = _seats_in(Match.objects.filter(created_at__gte=since))
    seats = seats.exclude(Exists(earlier_that_day), match_created_at__lt=midnight + _DAY)
    uncounted = (
        _by_day(Match.objects.filter(created_at__gte=since), "created_at", Count("id")),
        _by_day(seats, "match_created_at", Count("player", distinct=True)),
        _by_day(Player.objects.filter(created_at__gte=since), "created_at", Count("id")),
    )
    for column, counts in zip(_COLUMNS, uncounted, strict=True):
        for day in counts.keys() & totals.keys():
            setattr(totals[day], column, getattr(totals[day], column) + counts[day])
    return list(totals.values())


def count_next_day() -> bool:
    """Count the oldest day whose totals are incomplete, and return whether a later day is waiting."""
    now = timezone.now()
    since, until = _counted_until(), now - LAG
    if since is None or until - since < LAG:
        return False
    day = max(since.date(), now.date() - (DAYS - 1) * _DAY)
    end = min(until, _midnight(day) + _DAY)
    made_that_day = {"created_at__gte": _midnight(day), "created_at__lt": end}
    matches = Match.objects.filter(**made_that_day)
    total = DailyTotal(
        day=day,
        matches=matches.count(),
        players=_seats_in(matches).values("player").distinct().count(),
        new_players=Player.objects.filter(**made_that_day).count(),
        counted_until=end,
    )
    with sql.atomic():
        DailyTotal.objects.bulk_create(
            [total], update_conflicts=True, unique_fields=["day"], update_fields=[*_COLUMNS, "counted_until"]
        )
    return end < until


def _counted_until() -> datetime | None:
    """Return the time from which nothing is counted yet, or None if the server has never been used."""
    if latest := DailyTotal.objects.order_by("day").last():
        return latest.counted_until
    firsts = [rows.aggregate(at=Min("created_at"))["at"] for rows in (Player.objects, Match.objects)]
    return min(filter(None, firsts), default=None)


def _seats_in(matches: QuerySet[Match]) -> QuerySet[Seat]:
    # Seats have no index by time alone, so they are found through their matches.
    return Seat.objects.filter(match__in=matches.values("id"))


def _by_day(rows: QuerySet[Any], column: str, count: Count) -> dict[date, int]:
    return dict(rows.values_list(TruncDate(column, tzinfo=UTC)).annotate(count=count).order_by())


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time.min, UTC)
