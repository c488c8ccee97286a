import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from bots.arena.contests import cores, run
from bots.arena.deals import Contest
from bots.arena.entrants import ArenaError
from games.engine.table import side_count


class Command(BaseCommand):
    help = "Play single games between two players. Each deal is replayed with the contender on every side."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("contender", help="takes one side: LEVEL, LEVEL/STYLE, random or module:function")
        parser.add_argument("field", help="takes all other sides")
        parser.add_argument("--players", type=int, default=2, help="2 to 6 (default: 2)")
        parser.add_argument("--games", type=int, default=1000, help="default: 1000")
        parser.add_argument("--seed", type=int, default=0, help="the same seed gives the same games")
        parser.add_argument("--jobs", type=int, default=cores(), help="processes (default: one a core)")
        parser.add_argument("--json", action="store_true", help="print the result as JSON")

    def handle(self, *args: str, **options: Any) -> None:
        contest = Contest(*(options[name] for name in ("contender", "field", "players", "games", "seed")))
        try:
            tally = run(contest, options["jobs"], progress=options["verbosity"] > 0)
        except ArenaError as error:
            raise CommandError(error) from error
        if options["json"]:
            self.stdout.write(json.dumps(tally.summary()))
            return
        equal = 1 / side_count(contest.players)
        self.stdout.write(
            f"{contest.contender} against {contest.field}, {contest.players} players\n"
            f"won {tally.wins} of {tally.decided} decided games; {tally.games - tally.decided} void\n"
            f"share {tally.share:.1%} ± {tally.ci95:.1%}; an equal player's is {equal:.1%}\n"
            f"CPU a move: {tally.ms_per_move:.2f} ms on average, {1000 * tally.slowest:.1f} ms at worst"
        )
