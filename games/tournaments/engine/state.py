"""All that pairing and standings need to know about a tournament."""

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias, get_args

Format = Literal["swiss", "round_robin", "knockout"]
FORMATS: Final[tuple[Format, ...]] = get_args(Format)

Tables: TypeAlias = dict[int, tuple[str, ...]]
"""A round's entries by table number, from 1. A table with one entry is a bye."""


@dataclass(frozen=True, slots=True)
class Entrant:
    id: str
    withdrawn: bool = False
    back_in_round: int = 0
    """The first round after the entry came late, or came back from a withdrawal."""


@dataclass(frozen=True, slots=True)
class Pairing:
    round: int
    table: int
    entries: tuple[str, ...]
    decided: bool = False
    winner: str | None = None
    """None in a decided pairing means that nobody gets a point."""
    wins: tuple[int, ...] | None = None
    """The games that each entry has won at the table. It is None if no game was dealt."""


@dataclass(frozen=True, slots=True)
class TournamentState:
    format: Format
    target: int
    rounds: int
    """The number of rounds that are planned."""
    round: int
    """The number of rounds that have been paired."""
    entrants: tuple[Entrant, ...]
    """In order of seeding, the strongest first."""
    pairings: tuple[Pairing, ...] = ()
