"""The arena's command line, which `python -m bots.arena` and `septica arena` share."""

import json
from argparse import ArgumentParser
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Final

from bots.arena.contests import check, cores, run
from bots.arena.deals import Contest
from bots.arena.entrants import ArenaError
from bots.arena.options import RULES_HELP, read_rules
from bots.arena.tally import Tally

HELP: Final = "Play single games between two players. Each deal is replayed with the contender on every side."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("contender", help="takes one side: LEVEL, LEVEL/STYLE, random or module:function")
    parser.add_argument("field", help="takes all other sides")
    parser.add_argument("--players", type=int, default=2, help="2 to 6 (default: 2)")
    parser.add_argument("--rules", default="septica", help=RULES_HELP)
    parser.add_argument("--games", type=int, default=1000, help="default: 1000")
    parser.add_argument("--seed", type=int, default=0, help="the same seed gives the same games")
    parser.add_argument("--jobs", type=int, default=cores(), help="processes (default: one a core)")
    parser.add_argument(
        "--records", type=Path, metavar="FILE", help="write each game as a record, one a line"
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def report(options: Mapping[str, Any], progress: bool) -> str:
    """Play the contest that the options describe, and return its result as text."""
    given = {name: options[name] for name in ("contender", "field", "players", "games", "seed")}
    contest = Contest(**given, rules=read_rules(options["rules"], options["players"]))
    tally = _run(contest, options["jobs"], progress, options["records"])
    if options["json"]:
        return json.dumps(tally.summary())
    return (
        f"{contest.contender} against {contest.field}, {contest.players} players\n"
        f"won {tally.wins} of {tally.decided} decided games; {tally.games - tally.decided} void\n"
        f"share {tally.share:.1%} ± {tally.ci95:.1%}; an equal player's is {1 / contest.sides:.1%}\n"
        f"CPU a move: {tally.ms_per_move:.2f} ms on average, {1000 * tally.slowest:.1f} ms at worst"
    )


def _run(contest: Contest, jobs: int, progress: bool, records: Path | None) -> Tally:
    if records is None:
        return run(contest, jobs, progress)
    # Check the players before opening the file, so that a mistyped player's name does not empty it.
    check(contest, jobs)
    try:
        with records.open("w", encoding="utf-8") as file:
            return run(contest, jobs, progress, file)
    except OSError as error:
        raise ArenaError(f"Cannot write {records}: {error.strerror}.") from error
