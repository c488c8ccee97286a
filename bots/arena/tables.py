"""`python -m bots.arena.tables` prints the tables of docs/bot-strength.md."""

from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random
from typing import Final

from bots.arena.calibration import (
    FIFTHS,
    Calibration,
    Shown,
    by_fifth,
    deal_and_result,
    follow_hints,
    summary,
)
from bots.arena.contests import cores, run
from bots.arena.deals import Contest
from bots.arena.entrants import ArenaError
from bots.arena.options import RULES_HELP, read_rules
from bots.arena.tally import Tally
from bots.levels.styles import HABITS
from games.engine.match import LEVELS, STYLES
from games.engine.rules import DEFAULT_RULES, RULE_NAMES, random_rules
from games.engine.table import TABLE_SIZES

BELOW: Final = dict(zip(LEVELS, ("random", *LEVELS), strict=False))
RULE_SETS: Final = 10
# The habits are counted at a table with partners.
HABIT_TABLE: Final = 4


@dataclass(frozen=True)
class Bench:
    games: int
    seed: int
    jobs: int
    sizes: Sequence[int] = TABLE_SIZES
    rules: str = "septica"

    @property
    def headings(self) -> list[str]:
        return [f"{players} players" for players in self.sizes]

    def at_every_size(self, contender: str, field: str) -> dict[int, Tally]:
        contests = [
            Contest(contender, field, players, self.games, self.seed, read_rules(self.rules, players))
            for players in self.sizes
        ]
        return {contest.players: run(contest, self.jobs, progress=True) for contest in contests}


def ladder(bench: Bench, levels: list[str]) -> Iterator[str]:
    yield _head("Contender", "Field", *bench.headings)
    for level in (level for level in LEVELS if level in levels):
        yield _row(level, BELOW[level], *_shares(bench.at_every_size(level, BELOW[level])))


def styles(bench: Bench, levels: list[str]) -> Iterator[str]:
    """Yield a table of every style against the level below it, and then a table of their habits."""
    habits = []
    yield _head("Contender", "Field", *bench.headings)
    for level in (level for level in LEVELS if level in levels):
        for name in (f"{level}/{style}" for style in STYLES):
            tallies = bench.at_every_size(name, BELOW[level])
            rates = map(tallies.get(HABIT_TABLE, Tally()).rate, HABITS)
            habits.append(_row(name, *("–" if rate is None else f"{rate:.0%}" for rate in rates)))
            yield _row(name, BELOW[level], *_shares(tallies))
    yield "\n" + _head("Player", *map(str.capitalize, HABITS))
    yield from habits


def strength(bench: Bench, contender: str, field: str) -> Iterator[str]:
    yield _head(f"{contender} against {field}", *bench.headings)
    tallies = bench.at_every_size(contender, field)
    yield _row("Share", *_shares(tallies))
    yield _row("Mean ms a move", *(f"{tally.ms_per_move:.1f}" for tally in tallies.values()))
    yield _row("In the opening", *(f"{tally.ms_per_opening_move:.1f}" for tally in tallies.values()))
    yield _row("The field's mean ms", *(f"{tally.field_ms_per_move:.1f}" for tally in tallies.values()))
    yield _row("Worst ms", *(f"{1000 * tally.slowest:.0f}" for tally in tallies.values()))


def house(bench: Bench) -> Iterator[str]:
    """Yield a table of the expert against the medium level, under random rules."""
    yield _head("Players", "Rules", "Equal", "Share")
    for number in range(RULE_SETS):
        players = bench.sizes[number % len(bench.sizes)]
        rules = random_rules(players, Random(f"{bench.seed} {number}"))
        contest = Contest("expert/expert", "medium", players, bench.games, bench.seed, rules)
        changed = [rule for rule in RULE_NAMES if getattr(rules, rule) != getattr(DEFAULT_RULES, rule)]
        named = ", ".join(f"{rule}: {getattr(rules, rule)}".lower() for rule in changed)
        shares = _shares({players: run(contest, bench.jobs, progress=True)})
        yield _row(str(players), named, f"{100 / contest.sides:.0f}", *shares)


def hints(bench: Bench, levels: list[str]) -> Iterator[str]:
    """Yield tables that compare the chances in hints with the share of games won by following them."""
    everything: list[Shown] = []
    yield _head("Against", *bench.headings)
    for level in (level for level in LEVELS if level in levels):
        played = [
            follow_hints(n, level, bench.games, bench.seed, read_rules(bench.rules, n)) for n in bench.sizes
        ]
        everything += chain(*played)
        yield _row(level, *map(_shown_and_won, map(summary, played)))
    yield "\n" + _fifths(everything)


def luck(bench: Bench) -> Iterator[str]:
    """Yield a table that compares `deal_chances` with the results of games between experts, at all sizes."""
    played = [
        deal_and_result(n, read_rules(bench.rules, n), f"{bench.seed} {n} {number}")
        for n in bench.sizes
        for number in range(bench.games)
    ]
    yield _fifths([*chain(*played)])


def _fifths(played: list[Shown]) -> str:
    fifths = by_fifth(played)
    ranges = [f"{100 * fifth // FIFTHS}–{(fifth + 1) / FIFTHS:.0%}" for fifth in fifths]
    return _head("Chance", *ranges) + "\n" + _row("Shown / won", *map(_shown_and_won, fifths.values()))


def _shown_and_won(calibration: Calibration) -> str:
    shown, won, ci95 = calibration
    return f"{100 * shown:.1f} / {100 * won:.1f} ± {100 * ci95:.1f}"


def _shares(tallies: dict[int, Tally]) -> list[str]:
    return [f"{100 * tally.share:.1f} ± {100 * tally.ci95:.1f}" for tally in tallies.values()]


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def _head(*cells: str) -> str:
    return _row(*cells) + "\n" + "|---" * len(cells) + "|"


def main(arguments: list[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m bots.arena.tables", description="Measure the computer players.")
    parser.add_argument("table", choices=["ladder", "styles", "strength", "house", "hints", "luck"])
    parser.add_argument(
        "--levels", nargs="+", choices=LEVELS, default=LEVELS, help="for ladder, styles and hints"
    )
    parser.add_argument("--contender", default="expert/expert", help="for strength")
    parser.add_argument("--field", default="bots.arena.monte_carlo:choose", help="for strength")
    parser.add_argument("--players", type=int, nargs="+", choices=TABLE_SIZES, default=TABLE_SIZES)
    parser.add_argument("--rules", default="septica", help=RULES_HELP)
    parser.add_argument("--games", type=int, default=4000, help="for each figure")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args(arguments)
    bench = Bench(options.games, options.seed, options.jobs, options.players, options.rules)
    if options.table == "strength":
        lines = strength(bench, options.contender, options.field)
    elif options.table in ("house", "luck"):
        lines = {"house": house, "luck": luck}[options.table](bench)
    else:
        lines = {"ladder": ladder, "styles": styles, "hints": hints}[options.table](bench, options.levels)
    try:
        for line in lines:
            print(line, flush=True)
    except ArenaError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
