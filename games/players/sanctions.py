"""Carries out an operator's decision about a player, and closes the reports that it answers."""

from collections.abc import Callable

from django.db.models import Q

from games.errors import PlayerGone
from games.infrastructure import sql
from games.models import Decision, Player, Report
from games.players import naming, services
from games.ratings import services as ratings

Kind = Decision.Kind


class ReportClosed(Exception):
    """Someone has already decided on the report."""


def decide(
    decision: Decision, report: Report | None = None, *, close_all: bool = False, name: str = ""
) -> None:
    """Store a new decision and give it effect. `name` is the new name, for a renaming.

    It closes `report`, and with `close_all` every open report about the player.
    """
    player = str(decision.player_id)
    effects: dict[str, Callable[[], object]] = {
        Kind.DISMISS: lambda: None,
        Kind.RENAME: lambda: naming.rename(player, name, by_operator=True),
        Kind.UNLOCK: lambda: Player.objects.filter(id=player).update(name_locked=False),
        Kind.DELIST: lambda: ratings.set_delisted(player, True),
        Kind.RELIST: lambda: ratings.set_delisted(player, False),
        Kind.BAN: lambda: services.ban(player, decision.until),
        Kind.UNBAN: lambda: services.unban(player),
    }
    with sql.atomic():
        # The player's lock also keeps two operators from deciding on one report.
        if not Player.objects.select_for_update(no_key=True).filter(id=player, deleted=False).first():
            raise PlayerGone
        open_reports = Report.objects.filter(player_id=player, closed_at=None)
        if report and not open_reports.filter(id=report.id).exists():
            raise ReportClosed
        decision.save()
        answered = open_reports.filter(Q() if close_all else Q(id=report and report.id))
        answered.update(closed_at=decision.created_at, decision=decision)
        effects[decision.kind]()
