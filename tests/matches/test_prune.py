from datetime import timedelta
from io import StringIO

import time_machine
from django.core.management import call_command
from django.utils import timezone

from games.models import Match, Player
from tests.support.client import Person, ok
from tests.support.worker import play_on


def prune(*flags):
    call_command("prune", *flags, stdout=(output := StringIO()))
    return output.getvalue().strip()


def test_only_old_abandoned_matches_and_old_idle_guests_go(http):
    with time_machine.travel(timezone.now() - timedelta(days=31)):
        ana, quitter, _idle = Person(http), Person(http), Person(http)
        finished, waiting = play_on([ana], ana.create(bots=[{}])), ana.create()
        ok(quitter.command(quitter.create(bots=[{}]), "leave"))
    newcomer, recent = Person(http), ok(ana.command(ana.create(), "leave"))

    assert prune("--dry-run") == "Would remove abandoned matches: 1; guests: 1."
    assert prune("--days", "40") == "Removed abandoned matches: 0; guests: 0."
    assert prune() == "Removed abandoned matches: 1; guests: 1."

    assert {str(match.id) for match in Match.objects.all()} == {finished["id"], waiting["id"], recent["id"]}
    assert {str(player.id) for player in Player.objects.all()} == {ana.id, quitter.id, newcomer.id}
    call_command("verify")
