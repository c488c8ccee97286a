"""What deleting or banning a player does to the tournaments that they run or have entered."""

from django.db.models import Q

from games.models import Tournament, TournamentEntry, TournamentMember
from games.models.tournaments import UNFINISHED
from games.tournaments import selectors, storage
from games.tournaments.services import entering, rounds


def take_out(player: str) -> None:
    """Take a deleted or banned player out of their unfinished tournaments.

    Their matches are left to the matches' own hook, which runs later. A pair goes on while it has a person
    left, and the computer stands in for the other.
    """
    entered = TournamentMember.objects.filter(player_id=player)
    theirs = Tournament.objects.filter(Q(organiser_id=player) | Q(id__in=entered.values("tournament")))
    for tournament_id in theirs.filter(status__in=UNFINISHED).order_by("id").values_list("id", flat=True):
        with storage.locked(tournament_id) as tournament:
            entry = selectors.entry_of(tournament, player)
            if entry and tournament.status == "open":
                # The player may have chosen the entry's name, so their partner does not keep it.
                entry.name = ""
                entry.save(update_fields=["name"])
                entering.leave_before_start(entry, player)
            elif entry and not entry.members.filter(player__deleted=False, player__blocked=False).exists():
                entry.withdrawn = True
                entry.save(update_fields=["withdrawn"])
            rounds.end_if_organiser_is_gone(tournament)
            storage.publish(tournament)


def erase(player: str) -> None:
    """Do what `take_out` does, and erase the names of the player's entries, which may hold their own."""
    entries = list(TournamentMember.objects.filter(player_id=player).values_list("entry", flat=True))
    take_out(player)
    TournamentEntry.objects.filter(id__in=entries).update(name="")
    Tournament.objects.filter(organiser__id=player).update(idempotency_key="")
