"""What an organiser, which is an app or a tournament, does with its matches.

These functions do not check who asks. The caller has made sure that the match is the organiser's own.
"""

from collections.abc import Sequence

from django.db.models import Q

from games.engine.commands import End, Forfeit, Open, PlayOut, Remove
from games.engine.match import Bot, Seat, Setup
from games.infrastructure import sql
from games.matches.services.writing import execute, open_match
from games.models import Player
from games.storage.match_update import MatchUpdate


def open_match_for(setup: Setup, seats: Sequence[str | Bot | None]) -> MatchUpdate:
    """Make a match with a player's id, a computer, or None for an open seat, in each seat.

    If the setup has a check-in, the players are invited whatever their limits, blocks and settings say.
    Otherwise they are seated. A player who is deleted or banned is taken out at once, so lock the players
    first.
    """

    def seat_for(occupant: str | Bot | None) -> Seat:
        if isinstance(occupant, Bot):
            return Seat(bot=occupant)
        return Seat(occupant) if setup.check_in_seconds is None else Seat(invited=occupant)

    players = Player.objects.filter(id__in=[seat for seat in seats if isinstance(seat, str)])
    with sql.atomic():
        # The match's log refers to these players, so they must not be pruned.
        players.filter(has_played=False).update(has_played=True)
        barred = players.filter(Q(deleted=True) | Q(blocked=True)).values_list("id", flat=True)
        removals = [Remove(str(player)) for player in barred]
        return open_match(setup, Open(tuple(map(seat_for, seats))), *removals)


def end(match_id: str, winner: int | None, note: str | None = None) -> MatchUpdate:
    """Give the match to a side, or cancel it if `winner` is None. The same call again changes nothing."""
    return execute(match_id, End(winner, note or None))


def forfeit(match_id: str, side: int, *, only_in_check_in: bool = False) -> MatchUpdate:
    """Put a side out now. It does nothing if the match is over."""
    return execute(match_id, Forfeit((side,), only_in_check_in))


def play_out(match_id: str) -> MatchUpdate:
    """Have the computer finish the match for everyone. It does nothing if the match is over."""
    return execute(match_id, PlayOut())
