"""Quick matches: the server pairs whoever asks."""

from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from games.engine.commands import Expire, Join, Open
from games.engine.match import Bot, Fill, MatchState, Seat
from games.engine.rules import Rules, preset_of
from games.live import presence
from games.matches import selectors
from games.matches.services import seating, sitters
from games.matches.services.writing import execute, new_setup, open_match
from games.models import Match
from games.storage import sql, store
from games.storage.excerpt import Excerpt

QUICK_TARGET = 2


@dataclass(frozen=True)
class Wish:
    players: int
    wait_seconds: int
    bot: Bot
    rules: Rules
    """A preset's."""


def quick_match(player: str, wish: Wish) -> Excerpt:
    with sql.atomic():
        sitters.lock_for_seating(player)
        # One caller at a time for each table size, or two could each open a table and never meet.
        sql.lock_name(wish.players)
        tables = _waiting_tables(wish)
        if own := next((table for table in tables if player in table.people), None):
            excerpt = selectors.match(own.setup.id, player)
        else:
            excerpt = _sit(player, wish, _attended(tables))
            sitters.check_open_matches(player)
        # Before the commit, so that the next caller finds this one online.
        presence.seen(excerpt.state.setup.id, player)
        return excerpt


def _waiting_tables(wish: Wish) -> list[MatchState]:
    """The oldest first. They are few, since none waits for more than a minute."""
    waiting = Match.objects.filter(status="waiting", visibility="public", duty="fill", players=wish.players)
    rows = (
        waiting.filter(preset=preset_of(wish.rules) or "")
        .order_by("created_at")
        .values_list("id", "snapshot")
    )
    return store.readable_states(rows)[0]


def _attended(tables: list[MatchState]) -> list[MatchState]:
    online = presence.online_among((table.setup.id, player) for table in tables for player in table.people)
    attended = {match_id for match_id, _ in online}
    return [table for table in tables if table.setup.id in attended]


def _sit(player: str, wish: Wish, tables: list[MatchState]) -> Excerpt:
    fill = Fill(timezone.now() + timedelta(seconds=wish.wait_seconds), wish.bot)
    for table in tables:
        store.lock(table.setup.id)
        current = store.load(table.setup.id)
        if current.state.status == "waiting":
            return execute(table.setup.id, Join(player, fill=fill), Expire(), current=current)
    # With no wait nobody else can sit down, and a lone player needs no clock.
    clock = seating.DEFAULT_TURN_SECONDS if wish.wait_seconds else None
    setup = new_setup(wish.players, QUICK_TARGET, "public", clock, rules=wish.rules, quick=True)
    return open_match(setup, Open((Seat(player),), fill), Expire())
