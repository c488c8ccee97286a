"""`python -m bots.arena.tables` prints the tables of docs/bots.md."""

from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from bots.arena.contests import cores, run
from bots.arena.deals import Contest
from bots.arena.entrants import ArenaError
from bots.arena.tally import Tally
from bots.levels.styles import HABITS
from games.engine.match import LEVELS, STYLES
from games.engine.table import TABLE_SIZES

BELOW: Final = dict(zip(LEVELS, ("random", *LEVELS), strict=False))
SIZES: Final = [f"{players} players" for players in TABLE_SIZES]
# The habits are counted at a table with partners.
HABIT_TABLE: Final = 4


@dataclass(frozen=True)
class Bench:
    games: int
    seed: int
    jobs: int

    def at_every_size(self, contender: str, field: str) -> dict[int, Tally]:
        contests = [Contest(contender, field, players, self.games, self.seed) for players in TABLE_SIZES]
        return {contest.players: run(contest, self.jobs, progress=True) for contest in contests}


def ladder(bench: Bench, levels: list[str]) -> Iterator[str]:
    yield _head("Contender", "Field", *SIZES)
    for level in (level for level in LEVELS if level in levels):
        yield _row(level, BELOW[level], *_shares(bench.at_every_size(level, BELOW[level])))


def styles(bench: Bench, levels: list[str]) -> Iterator[str]:
    """Every style against the level below, then its habits in the same games."""
    habits = []
    yield _head("Contender", "Field", *SIZES)
    for level in (level for level in LEVELS if level in levels):
        for name in (f"{level}/{style}" for style in STYLES):
            tallies = bench.at_every_size(name, BELOW[level])
            rates = map(tallies[HABIT_TABLE].rate, HABITS)
            habits.append(_row(name, *("–" if rate is None else f"{rate:.0%}" for rate in rates)))
            yield _row(name, BELOW[level], *_shares(tallies))
    yield "\n" + _head("Player", *map(str.capitalize, HABITS))
    yield from habits


def strength(bench: Bench, field: str) -> Iterator[str]:
    yield _head(f"expert/expert against {field}", *SIZES)
    tallies = bench.at_every_size("expert/expert", field)
    yield _row("Share", *_shares(tallies))
    yield _row("Mean ms a move", *(f"{tally.ms_per_move:.1f}" for tally in tallies.values()))
    yield _row("Worst ms", *(f"{1000 * tally.slowest:.0f}" for tally in tallies.values()))


def _shares(tallies: dict[int, Tally]) -> list[str]:
    return [f"{100 * tally.share:.1f} ± {100 * tally.ci95:.1f}" for tally in tallies.values()]


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def _head(*cells: str) -> str:
    return _row(*cells) + "\n" + "|---" * len(cells) + "|"


def main(arguments: list[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m bots.arena.tables", description="Measure the computer players.")
    parser.add_argument("table", choices=["ladder", "styles", "strength"])
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS, help="for ladder and styles")
    parser.add_argument("--field", default="bots.arena.monte_carlo:choose", help="for strength")
    parser.add_argument("--games", type=int, default=4000, help="for each figure")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args(arguments)
    bench = Bench(options.games, options.seed, options.jobs)
    if options.table == "strength":
        lines = strength(bench, options.field)
    else:
        lines = (ladder if options.table == "ladder" else styles)(bench, options.levels)
    try:
        for line in lines:
            print(line, flush=True)
    except ArenaError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
