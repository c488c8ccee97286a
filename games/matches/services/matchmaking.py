"""Quick matches and rematches."""

from datetime import timedelta

from django.utils import timezone

from games.engine.commands import Expire, Join, OfferRematch, Open
from games.engine.match import Bot, Fill, MatchState, Seat
from games.engine.rules import DEFAULT_RULES, Rules, preset_of
from games.engine.seating import STAND_IN
from games.matches import selectors
from games.matches.services import seating, sitters
from games.matches.services.writing import execute, new_setup, open_match, setup_like
from games.models import Match
from games.storage import sql
from games.storage.excerpt import Excerpt, Roster

QUICK_TARGET = 2


def quick_match(player: str, size: int, wait_seconds: int, bot: Bot, rules: Rules = DEFAULT_RULES) -> Excerpt:
    """`rules` are a preset's."""
    waiting = Match.objects.filter(status="waiting", visibility="public", duty="fill", players=size)
    tables = waiting.filter(preset=preset_of(rules) or "").order_by("created_at").values_list("id", flat=True)
    with sql.atomic():
        sitters.lock_for_seating(player)
        # One caller at a time for each table size, or two could each open a table and never meet.
        sql.lock_name(size)
        if own := tables.filter(seats__player__id=player).first():
            return selectors.match(str(own), player)
        fill = Fill(timezone.now() + timedelta(seconds=wait_seconds), bot)
        if oldest := tables.select_for_update(no_key=True).first():
            excerpt = execute(str(oldest), Join(player, fill=fill), Expire())
        else:
            # With no wait nobody else can sit down, and a lone player needs no clock.
            clock = seating.DEFAULT_TURN_SECONDS if wait_seconds else None
            setup = new_setup(size, QUICK_TARGET, "public", clock, rules=rules)
            excerpt = open_match(setup, Open((Seat(player),), fill), Expire())
        sitters.check_open_matches(player)
        return excerpt


def rematch(player: str, match_id: str) -> Excerpt:
    with sql.atomic():
        ended = selectors.match(match_id, player).state
        sitters.lock_all([player, *ended.people])
        sitters.lock_for_seating(player)
        setup = setup_like(ended.setup)
        offered = execute(match_id, OfferRematch(player, setup.id))
        if not offered.entries:
            return seating.sit(player, str(offered.state.rematch), Join(player))
        excerpt = open_match(setup, Open(_same_seats(offered.state, offered.roster, player)))
        sitters.check_open_matches(player)
        return excerpt


def _same_seats(state: MatchState, roster: Roster, caller: str) -> tuple[Seat, ...]:
    """Those who were away keep their seats, which the computer plays until they come back."""

    def carried(seat: Seat) -> Seat:
        if seat.player in roster.barred:
            return Seat(bot=STAND_IN)
        return Seat(caller) if seat.player == caller else Seat(seat.player, seat.bot)

    return tuple(map(carried, state.seats))
