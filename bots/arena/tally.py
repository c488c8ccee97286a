"""What the arena counts, and the figures that follow from it."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt

from bots.levels.styles import Habit
from games.engine.view import View

Z95 = 1.96


@dataclass
class Tally:
    """The contender's results. `deals` counts the deals by their (games won, games decided).

    `chances` counts the moves at which each habit was possible, and `habits` those at which it was chosen.
    """

    games: int = 0
    deals: Counter[tuple[int, int]] = field(default_factory=Counter)
    moves: int = 0
    seconds: float = 0
    slowest: float = 0
    opening_moves: int = 0
    opening_seconds: float = 0
    field_moves: int = 0
    field_seconds: float = 0
    chances: Counter[Habit] = field(default_factory=Counter)
    habits: Counter[Habit] = field(default_factory=Counter)
    records: list[View] = field(default_factory=list)
    """The records of one deal's games, if they were asked for.

    `add` skips them, because they are written at once.
    """

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.deals += other.deals
        self.moves += other.moves
        self.seconds += other.seconds
        self.slowest = max(self.slowest, other.slowest)
        self.opening_moves += other.opening_moves
        self.opening_seconds += other.opening_seconds
        self.field_moves += other.field_moves
        self.field_seconds += other.field_seconds
        self.chances += other.chances
        self.habits += other.habits

    @property
    def wins(self) -> int:
        return sum(won * count for (won, _), count in self.deals.items())

    @property
    def decided(self) -> int:
        return sum(decided * count for (_, decided), count in self.deals.items())

    @property
    def share(self) -> float:
        return self.wins / self.decided if self.decided else 0.0

    @property
    def ci95(self) -> float:
        """Half the width of the 95% interval. A deal is one sample, because its games are correlated."""
        if not self.decided:
            return 1.0
        share = self.share
        squares = sum(
            (won - share * decided) ** 2 * count for (won, decided), count in sorted(self.deals.items())
        )
        # Wilson's correction keeps a few games that all had the same result from looking certain.
        return Z95 * sqrt(squares + Z95**2 / 4) / self.decided

    @property
    def ms_per_move(self) -> float:
        return 1000 * self.seconds / self.moves if self.moves else 0.0

    @property
    def ms_per_opening_move(self) -> float:
        return 1000 * self.opening_seconds / self.opening_moves if self.opening_moves else 0.0

    @property
    def field_ms_per_move(self) -> float:
        return 1000 * self.field_seconds / self.field_moves if self.field_moves else 0.0

    def rate(self, habit: Habit) -> float | None:
        """Return how often the contender chose this habit when it had the choice."""
        return self.habits[habit] / self.chances[habit] if self.chances[habit] else None

    def summary(self) -> dict[str, float]:
        return {
            "games": self.games,
            "ties": self.games - self.decided,
            "wins": self.wins,
            "share": round(self.share, 4),
            "ci95": round(self.ci95, 4),
            "ms_per_move": round(self.ms_per_move, 3),
        }
