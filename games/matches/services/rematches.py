"""Playing again. However many ask, there is one rematch, unless it is abandoned."""

from dataclasses import replace

from games.engine.commands import Join, OfferRematch, Open
from games.engine.match import Seat
from games.engine.seating import STAND_IN, own_seat
from games.infrastructure import sql
from games.matches import selectors
from games.matches.services import inviting, player_locks, seating
from games.matches.services.writing import execute, open_match, setup_like
from games.models import Match
from games.storage import store
from games.storage.match_update import MatchUpdate


def rematch(player: str, match_id: str, *, ask: bool = False) -> MatchUpdate:
    with sql.atomic():
        player_locks.lock_all([player, *selectors.match(match_id, player).state.people])
        player_locks.lock_for_seating(player)
        # Read again: whoever held those locks may have made the rematch.
        ended = selectors.match(match_id, player)
        seat, earlier = own_seat(ended.state, player), ended.state.rematch
        if earlier and Match.objects.filter(id=earlier).exclude(status="abandoned").exists():
            return _join(player, earlier, seat)
        if earlier:
            seating.check_room_in_log(ended)
        # A rating is only for tables that the server has paired, and a label for those that an app has made.
        setup = replace(setup_like(ended.state.setup), rated=False, label=None)
        execute(match_id, OfferRematch(player, setup.id, earlier), current=ended)
        seats = _asked(ended, player) if ask else _unasked(ended, player)
        update = open_match(setup, Open(seats, host=player if setup.hosted else None))
        player_locks.check_open_matches(player)
        return update


def _join(player: str, match_id: str, old_seat: int) -> MatchUpdate:
    store.lock(match_id)
    is_free = store.load(match_id).state.seats[old_seat].free
    return seating.sit(player, match_id, Join(player, old_seat if is_free else None))


def _unasked(ended: MatchUpdate, caller: str) -> tuple[Seat, ...]:
    """Those who were away keep their seats, which the computer plays until they come back.

    Someone who made no move and takes no invitations is left out, or they could be seated for ever.
    """
    others = [seat for seat in ended.state.seats if seat.player and seat.player != caller]
    idle = [seat.player for seat in others if seat.player and not seat.has_moved]
    left_out = ended.roster.barred | inviting.unwilling(idle)
    inviting.count(caller, [seat.player for seat in others if seat.player and seat.player not in left_out])
    return tuple(_carried(seat, caller, left_out) for seat in ended.state.seats)


def _asked(ended: MatchUpdate, caller: str) -> tuple[Seat, ...]:
    """The seat of someone who takes no invitations stays free, and their own `rematch` takes it."""
    willing = inviting.invite_the_willing(caller, [each for each in ended.state.people if each != caller])

    def kept(seat: Seat) -> Seat:
        if seat.player in (None, caller):
            return seat
        return Seat(invited=seat.player if seat.player in willing else None)

    return tuple(kept(_carried(seat, caller, ended.roster.barred)) for seat in ended.state.seats)


def _carried(seat: Seat, caller: str, left_out: frozenset[str]) -> Seat:
    if seat.player in left_out:
        return Seat(bot=STAND_IN)
    return Seat(caller) if seat.player == caller else Seat(seat.player, seat.bot)
