from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils import timezone

from games.matches.services import pruning
from games.tournaments.services import pruning as tournaments


class Command(BaseCommand):
    help = "Remove old abandoned matches, tournaments that never started, and guests who never took a seat."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--days", type=int, default=30, help="how old they must be (default: 30)")
        parser.add_argument("--dry-run", action="store_true", help="only count them")

    def handle(self, *, days: int, dry_run: bool, **_: Any) -> None:
        if not 0 <= days <= 36500:
            raise CommandError(f"--days must be from 0 to 36500, not {days}.")
        before = timezone.now() - timedelta(days=days)
        if dry_run:
            matches, guests = (
                pruning.old_abandoned_matches(before).count(),
                pruning.old_idle_guests(before).count(),
            )
        else:
            matches, guests = pruning.remove_matches(before), pruning.remove_guests(before)
        verb = "Would remove" if dry_run else "Removed"
        self.stdout.write(f"{verb} abandoned matches: {matches}; guests: {guests}.")
        unplayed = (
            tournaments.old_unplayed(before).count() if dry_run else tournaments.remove_unplayed(before)
        )
        if unplayed:
            self.stdout.write(f"{verb} unplayed tournaments: {unplayed}.")
