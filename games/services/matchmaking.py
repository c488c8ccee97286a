"""Quick matches and rematches."""

from datetime import timedelta

from django.utils import timezone

from games import selectors, sql
from games.engine.commands import Expire, Join, OfferRematch, Open
from games.engine.match import Bot, Fill, MatchState, Seat
from games.engine.seating import STAND_IN
from games.models import Match
from games.page import Page, Roster
from games.services import players, seating
from games.services.writing import execute, new_setup, open_match

QUICK_TARGET = 2


def quick_match(player: str, size: int, wait_seconds: int, bot: Bot) -> Page:
    waiting = Match.objects.filter(status="waiting", visibility="public", duty="fill", players=size)
    tables = waiting.order_by("created_at").values_list("id", flat=True)
    with sql.atomic():
        players.lock_for_seating(player)
        # One caller at a time for each table size, or two could each open a table and never meet.
        sql.lock_name(size)
        if own := tables.filter(seats__player__id=player).first():
            return selectors.match(str(own), player)
        fill = Fill(timezone.now() + timedelta(seconds=wait_seconds), bot)
        if oldest := tables.select_for_update(no_key=True).first():
            page = execute(str(oldest), Join(player, fill=fill), Expire())
        else:
            # With no wait nobody else can sit down, and a lone player needs no clock.
            clock = seating.DEFAULT_TURN_SECONDS if wait_seconds else None
            setup = new_setup(size, QUICK_TARGET, "public", clock)
            page = open_match(setup, Open((Seat(player),), fill), Expire())
        players.check_open_matches(player)
        return page


def rematch(player: str, match_id: str) -> Page:
    with sql.atomic():
        ended = selectors.match(match_id, player).state
        old = ended.setup
        players.lock_all([player, *ended.people])
        players.lock_for_seating(player)
        setup = new_setup(old.players, old.target, old.visibility, old.turn_seconds)
        offered = execute(match_id, OfferRematch(player, setup.id))
        if not offered.entries:
            return seating.sit(player, str(offered.state.rematch), Join(player))
        page = open_match(setup, Open(_same_seats(offered.state, offered.roster, player)))
        players.check_open_matches(player)
        return page


def _same_seats(state: MatchState, roster: Roster, caller: str) -> tuple[Seat, ...]:
    """Those who were away keep their seats, which the computer plays until they come back."""

    def carried(seat: Seat) -> Seat:
        if seat.player in roster.barred:
            return Seat(bot=STAND_IN)
        return Seat(caller) if seat.player == caller else Seat(seat.player, seat.bot)

    return tuple(map(carried, state.seats))
