from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.errors import MatchNotFound
from games.matches.services.integrity import verify
from games.models import Match
from games.ratings import integrity as ratings
from games.tournaments.services import integrity as tournaments


class Command(BaseCommand):
    help = (
        "Replay every match's log, and compare it with what else is stored, ratings and tournaments "
        "included. Safe on a running server."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--rebuild", action="store_true", help="rewrite what differs from the log")
        parser.add_argument(
            "--recompute-ratings",
            action="store_true",
            help="first rate the results of earlier releases again, by today's formula",
        )

    def handle(self, *, rebuild: bool, recompute_ratings: bool, **_: Any) -> None:
        if recompute_ratings:
            self.stdout.write(f"Results rated again by today's formula: {ratings.recompute()}.")
        ids = [str(id) for id in Match.objects.order_by("created_at").values_list("id", flat=True)]
        rebuilt = wrong = 0
        for match_id in ids:
            try:
                finding = verify(match_id, rebuild=rebuild)
            except MatchNotFound:
                continue  # The match was pruned after the ids were read.
            if finding:
                repaired = rebuild and finding.repairable
                rebuilt, wrong = rebuilt + repaired, wrong + (not repaired)
                advice = (
                    "rebuilt" if repaired else "use --rebuild" if finding.repairable else "restore a backup"
                )
                self.stdout.write(f"{match_id}: {finding.problem} ({advice})")
        rating_problems = ratings.verify(rebuild=rebuild)
        tournament_problems = tournaments.verify(rebuild=rebuild)
        for problem in (*rating_problems, *tournament_problems):
            self.stdout.write(f"{problem} ({'rebuilt' if rebuild else 'use --rebuild'})")
        if rating_problems:
            self.stdout.write(f"Faults in ratings: {len(rating_problems)}.")
        self.stdout.write(f"Matches checked: {len(ids)}. Rebuilt: {rebuilt}. Wrong: {wrong}.")
        if wrong:
            raise CommandError("Some matches do not agree with their logs.")
        if rating_problems and not rebuild:
            raise CommandError("Some ratings do not agree with the results.")
        if tournament_problems and not rebuild:
            raise CommandError("Some tournaments do not agree with their matches.")
