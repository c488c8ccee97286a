"""Creates rematches. A match has only one rematch however many players ask, unless that one is abandoned."""

from dataclasses import replace

from games.engine.commands import Join, OfferRematch, Open
from games.engine.match import MatchState, Seat, Setup
from games.engine.seating import STAND_IN, own_seat
from games.engine.series import series_so_far
from games.infrastructure import sql
from games.matches import selectors
from games.matches.services import blocking, inviting, player_locks, seating
from games.matches.services.writing import execute, new_setup, open_match
from games.models import Match
from games.storage import store
from games.storage.match_update import MatchUpdate


def rematch(player: str, match_id: str, *, ask: bool = False) -> MatchUpdate:
    with sql.atomic():
        player_locks.lock_all([player, *selectors.match(match_id, player).state.people])
        player_locks.lock_for_seating(player)
        # Read the match again, because whoever held those locks may have created the rematch.
        ended = selectors.match(match_id, player)
        seat, earlier = own_seat(ended.state, player), ended.state.rematch
        if earlier and Match.objects.filter(id=earlier).exclude(status="abandoned").exists():
            return _join(player, earlier, seat)
        if earlier:
            seating.check_room_in_log(ended)
        setup = _setup_after(ended.state)
        execute(match_id, OfferRematch(player, setup.id, earlier), current=ended)
        seats = _seats_with_invitations(ended, player) if ask else _seats_for_immediate_start(ended, player)
        at_table = {seat.player or seat.invited for seat in seats}
        uninvited = tuple(each for each in ended.state.people if ask and each not in at_table)
        update = open_match(
            replace(setup, uninvited=uninvited), Open(seats, host=player if setup.hosted else None)
        )
        player_locks.check_open_matches(player)
        blocking.leave_for_blockers(player, update.state)
        return update


def _setup_after(ended: MatchState) -> Setup:
    """Return the setup of a rematch, which keeps only the settings that describe the table.

    It is an ordinary match among its players: unrated, shuffled, and with no organiser. It has forfeits only
    if its maker chose them.
    """
    old = ended.setup
    return new_setup(
        old.players,
        old.target,
        old.visibility,
        old.turn_seconds,
        rules=old.rules,
        hosted=old.hosted,
        quick=old.quick,
        absence="stand_in" if old.rated or old.tournament else old.absence,
        rematch_of=old.id,
        series=series_so_far(ended),
    )


def _join(player: str, match_id: str, old_seat: int) -> MatchUpdate:
    store.lock(match_id)
    state = store.load(match_id).state
    blocking.check_host_admits(player, state, despite_declining=True)
    is_free = state.seats[old_seat].free
    return seating.sit(player, match_id, Join(player, old_seat if is_free else None, despite_declining=True))


def _seats_for_immediate_start(ended: MatchUpdate, caller: str) -> tuple[Seat, ...]:
    """Return the seats of a rematch that starts at once.

    People who were away keep their seats, and the computer plays for them until they return. Someone who made
    no move and refuses invitations is left out. Otherwise others could keep seating them in rematches for
    ever.
    """
    others = [seat for seat in ended.state.seats if seat.player and seat.player != caller]
    idle = [seat.player for seat in others if seat.player and not seat.has_moved]
    left_out = ended.roster.barred | inviting.unwilling(caller, idle)
    inviting.count(caller, [seat.player for seat in others if seat.player and seat.player not in left_out])
    return tuple(_carry_over(seat, caller, left_out) for seat in ended.state.seats)


def _seats_with_invitations(ended: MatchUpdate, caller: str) -> tuple[Seat, ...]:
    """Return the seats of a rematch that waits for the other people to accept.

    The seat of someone who refuses invitations stays free. They can see the rematch while it waits, and take
    the seat by calling `rematch`.
    """
    willing = inviting.invite_the_willing(caller, [each for each in ended.state.people if each != caller])

    def reserve(seat: Seat) -> Seat:
        if seat.player in (None, caller):
            return seat
        return Seat(invited=seat.player if seat.player in willing else None)

    return tuple(reserve(_carry_over(seat, caller, ended.roster.barred)) for seat in ended.state.seats)


def _carry_over(seat: Seat, caller: str, left_out: frozenset[str]) -> Seat:
    """Return the rematch's version of one seat of the old match."""
    if seat.player in left_out:
        return Seat(bot=STAND_IN)
    return Seat(caller) if seat.player == caller else Seat(seat.player, seat.bot)
