"""Quick matches: the server pairs whoever asks."""

from dataclasses import dataclass
from datetime import timedelta
from statistics import fmean

from django.utils import timezone

from games.engine.commands import Expire, Join, Open, WaitLonger
from games.engine.match import Bot, Fill, MatchState, Seat
from games.engine.rules import Rules, preset_of
from games.engine.skill import RATED_COMPUTER, Skill
from games.infrastructure import locks, sql
from games.live import presence
from games.matches import attended_tables, selectors
from games.matches.services import blocking, player_locks, seating
from games.matches.services.writing import execute, new_setup, open_match
from games.models import Match, Player, Rating
from games.models import Seat as SeatRow
from games.storage import store
from games.storage.match_update import MatchUpdate

QUICK_TARGET = 2
NEWEST_TABLES = 20
LONGER_WAIT = timedelta(seconds=60)


@dataclass(frozen=True)
class Wish:
    """What a player asks for in a quick match."""

    players: int
    wait_seconds: int
    bot: Bot
    rules: Rules
    """They are always those of a preset."""
    rated: bool = False


def quick_match(player: str, wish: Wish) -> MatchUpdate:
    """Seat the player at a waiting quick table, or open one. A player who already waits keeps their seat."""
    with sql.atomic():
        player_locks.lock_for_seating(player)
        # Callers for one table size go one at a time. Otherwise two could each open a table and never meet.
        locks.lock_quick_match_queue(wish.players)
        tables = _waiting_tables(player, wish)
        if own := next((table for table in tables if player in table.people), None):
            update = selectors.match(own.setup.id, player)
        else:
            tables = _with_same_kind(player, _attended(tables))
            # Rated pairing ignores blocks, or a player could use them to choose their opponents.
            if wish.rated:
                tables = _nearest_rating_first(player, tables)
            else:
                tables = blocking.without_blocks(player, tables)
            update = _join_or_open(player, wish, tables)
            player_locks.check_open_matches(player)
        # This comes before the commit, so that the next caller finds this player online.
        presence.seen(update.state.setup.id, player)
        return update


def wait_longer(player: str, match_id: str) -> MatchUpdate:
    seating.check_room_in_log(selectors.match(match_id, player))
    return execute(match_id, WaitLonger(player, timezone.now() + LONGER_WAIT))


def _waiting_tables(player: str, wish: Wish) -> list[MatchState]:
    """List the waiting quick tables that may fit the wish, oldest first.

    Normally they are few. If deserted ones have piled up, only the newest are read, with the player's own
    and those at which someone is online.
    """
    preset = preset_of(wish.rules) or ""
    waiting = Match.objects.filter(
        status="waiting", visibility="public", duty="fill", players=wish.players, preset=preset
    ).values_list("created_at", "id", "snapshot")
    rows = set(waiting.order_by("-created_at")[:NEWEST_TABLES])
    if len(rows) == NEWEST_TABLES:
        ids = list(SeatRow.objects.filter(player_id=player, open=True).values_list("match", flat=True))
        ids += [
            table.id
            for table in attended_tables.newest_first()
            if (table.duty, table.players, table.preset) == ("fill", wish.players, preset)
        ]
        rows.update(waiting.filter(id__in=ids))
    tables, _ = store.readable_states((id, snapshot) for _, id, snapshot in sorted(rows))
    return [table for table in tables if table.setup.rated == wish.rated]


def _attended(tables: list[MatchState]) -> list[MatchState]:
    """Keep the tables at which a seated person is online."""
    online = presence.online_among((table.setup.id, player) for table in tables for player in table.people)
    attended = {match_id for match_id, _ in online}
    return [table for table in tables if table.setup.id in attended]


def _with_same_kind(player: str, tables: list[MatchState]) -> list[MatchState]:
    """Keep the tables of the player's own kind: people meet people, and programs meet programs."""
    if not tables:
        return []
    rows = Player.objects.filter(id__in=_everyone(player, tables)).values_list("id", "kind")
    kinds = {str(id): kind for id, kind in rows}
    return [table for table in tables if all(kinds[other] == kinds[player] for other in table.people)]


def _nearest_rating_first(player: str, tables: list[MatchState]) -> list[MatchState]:
    if len(tables) < 2:
        return tables
    rows = Rating.objects.filter(player__id__in=_everyone(player, tables), players=tables[0].setup.players)
    ratings = {str(id): rating for id, rating in rows.values_list("player", "rating")}

    def mean_rating(people: list[str]) -> float:
        return fmean(ratings.get(each, Skill().rating) for each in people)

    return sorted(tables, key=lambda table: abs(mean_rating(table.people) - mean_rating([player])))


def _everyone(player: str, tables: list[MatchState]) -> list[str]:
    return [player, *(other for table in tables for other in table.people)]


def _join_or_open(player: str, wish: Wish, tables: list[MatchState]) -> MatchUpdate:
    bot = RATED_COMPUTER if wish.rated else wish.bot
    fill = Fill(timezone.now() + timedelta(seconds=wish.wait_seconds), bot)
    for table in tables:
        store.lock(table.setup.id)
        current = store.load(table.setup.id)
        if current.state.status == "waiting":
            return execute(table.setup.id, Join(player, fill=fill), Expire(), current=current)
    # With no wait the player faces only computers, so the match needs a clock only if it is rated.
    clock = seating.DEFAULT_TURN_SECONDS if wish.wait_seconds or wish.rated else None
    setup = new_setup(
        wish.players,
        QUICK_TARGET,
        "public",
        clock,
        rules=wish.rules,
        quick=True,
        rated=wish.rated,
        absence="forfeit" if wish.rated else "stand_in",
    )
    return open_match(setup, Open((Seat(player),), fill), Expire())
