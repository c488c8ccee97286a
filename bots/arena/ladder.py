"""`python -m bots.arena.ladder` rates accounts of known strength, for docs/rating-system.md."""

from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from random import Random
from statistics import fmean
from typing import Final

from bots.arena.entrants import entrant
from games.engine import offline
from games.engine.apply import step
from games.engine.commands import Deal
from games.engine.deck import shuffled
from games.engine.match import MatchState, Seat
from games.engine.skill import RATED_COMPUTER, Skill
from games.engine.table import TABLE_SIZES
from games.engine.view import view
from games.ratings import scale

ACCOUNTS: Final = {"random": "random", "beginner": "beginner", "medium": "medium", "expert": "expert/expert"}
"""The arena player behind each account, weakest first."""
COMPUTER: Final = f"{RATED_COMPUTER.level}/{RATED_COMPUTER.style}"
BANDS: Final = 5


@dataclass
class Ladder:
    skills: dict[str, Skill] = field(default_factory=dict)
    ordered_since: float | None = None
    """The mean number of matches per account when the ratings reached the right order and stayed in it."""
    forecasts: list[tuple[list[float], int | None]] = field(default_factory=list)
    """For each match without a provisional player: each side's predicted chance, and the side that won."""

    def add(self, match: MatchState) -> None:
        if not any(self.skills.get(account, Skill()).provisional for account in match.people):
            self.forecasts.append((scale.win_chances(scale.sides_of(match, self.skills)), match.winner))
        self.skills |= scale.skills_after(match, self.skills)
        ratings = [self.skills[account].rating for account in ACCOUNTS if account in self.skills]
        in_order = ratings == sorted(set(ratings))
        self.ordered_since = (self.ordered_since or self.matches_each) if in_order else None

    @property
    def matches_each(self) -> float:
        return fmean(skill.matches for skill in self.skills.values())


def matches(players: int, count: int, seed: int) -> Iterator[MatchState]:
    return (nth_match(players, number, seed) for number in range(count))


def nth_match(players: int, number: int, seed: int) -> MatchState:
    """Play one match between some of the accounts, with the computer in the other seats."""
    chance = Random(f"{seed} {players} {number}")
    accounts = chance.sample(list(ACCOUNTS), chance.randint(2, min(players, len(ACCOUNTS))))
    # Every third table has one account fewer, so that two-player tables also meet the computer.
    seats = [Seat(account) for account in (accounts if number % 3 else accounts[1:])]
    seats += [Seat(bot=RATED_COMPUTER)] * (players - len(seats))
    chance.shuffle(seats)
    return play(tuple(seats), chance)


def play(seats: tuple[Seat, ...], chance: Random) -> MatchState:
    size = len(seats)
    state, _ = offline.dealt(seats, chance.randrange(size), shuffled(size, chance))
    while not state.over:
        if (seat := state.seat_on_turn) is None:
            state, _ = step(state, Deal(shuffled(size, chance), "", 0), offline.EPOCH)
            continue
        account = seats[seat].player
        choose = entrant(ACCOUNTS[account] if account else COMPUTER)
        state, _ = offline.moved(state, choose(view(state, seat, {}), chance.getrandbits(32)))
    return state


def rate_all(played: Iterable[MatchState]) -> Ladder:
    """Rate the matches in order, and return the resulting ladder."""
    ladder = Ladder()
    for match in played:
        ladder.add(match)
    return ladder


def standings(ladders: dict[int, Ladder]) -> Iterator[str]:
    yield _head("Players", *ACCOUNTS, "Matches each", "In order from", "Favourite won")
    for players, ladder in ladders.items():
        ratings = (ladder.skills.get(account, Skill()).rating for account in ACCOUNTS)
        right = [chances.index(max(chances)) == winner for chances, winner in ladder.forecasts]
        since = f"{ladder.ordered_since:.0f}" if ladder.ordered_since else "never"
        yield _row(players, *ratings, f"{ladder.matches_each:.0f}", since, _share(right))


def calibration(ladders: dict[int, Ladder]) -> Iterator[str]:
    bands: list[list[tuple[float, bool]]] = [[] for _ in range(BANDS)]
    for chances, winner in (each for ladder in ladders.values() for each in ladder.forecasts):
        for side, chance in enumerate(chances):
            bands[min(int(chance * BANDS), BANDS - 1)].append((chance, side == winner))
    yield _head("Chance given", "Sides", "Mean chance", "Won")
    for number, band in enumerate(bands):
        given, won = [chance for chance, _ in band], [won for _, won in band]
        yield _row(
            f"{100 * number // BANDS}–{(number + 1) / BANDS:.0%}", len(band), _share(given), _share(won)
        )


def _share(values: list[float] | list[bool]) -> str:
    return f"{fmean(values):.0%}" if values else "–"


def _row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def _head(*cells: str) -> str:
    return _row(*cells) + "\n" + "|---" * len(cells) + "|"


def main(arguments: list[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m bots.arena.ladder", description="Simulate the rated ladder.")
    parser.add_argument("--players", type=int, nargs="+", choices=TABLE_SIZES, default=(2, 3, 4))
    parser.add_argument("--matches", type=int, default=600, help="at each table size")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args(arguments)
    if options.matches < 1:
        parser.error("--matches must be at least 1")
    ladders = {size: rate_all(matches(size, options.matches, options.seed)) for size in options.players}
    print(*standings(ladders), "", *calibration(ladders), sep="\n")


if __name__ == "__main__":
    main()
