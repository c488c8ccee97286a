"""Points, tie-breaks and ranks."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from games.tournaments.engine import knockout
from games.tournaments.engine.state import Pairing, TournamentState


class Standing(NamedTuple):
    rank: int
    entry: str
    points: int
    buchholz: int
    game_difference: int


def counted_wins(pairing: Pairing, target: int) -> tuple[int, ...]:
    """Return the games that count for each entry of a pairing.

    The winner of a match that was given up after the deal is credited with the target. No games count if
    none was dealt, or if both entries lost.
    """
    if pairing.wins is None or (pairing.decided and pairing.winner is None):
        return (0,) * len(pairing.entries)
    return tuple(
        max(wins, target) if entry == pairing.winner else wins
        for entry, wins in zip(pairing.entries, pairing.wins, strict=True)
    )


def standings(state: TournamentState) -> list[Standing]:
    """Return every entry's standing, the best first. Entries that share a rank are in order of seeding."""
    decided = [pairing for pairing in state.pairings if pairing.decided]
    points = Counter(pairing.winner for pairing in decided)
    buchholz: dict[str, int] = defaultdict(int)
    difference: dict[str, int] = defaultdict(int)
    wins_among_tied: dict[str, int] = defaultdict(int)
    for pairing in decided:
        if len(pairing.entries) == 2:
            wins = counted_wins(pairing, state.target)
            for side, entry in enumerate(pairing.entries):
                opponent = pairing.entries[1 - side]
                buchholz[entry] += points[opponent]
                difference[entry] += wins[side] - wins[1 - side]
                wins_among_tied[entry] += entry == pairing.winner and points[entry] == points[opponent]

    ids = [entrant.id for entrant in state.entrants]
    if state.format == "knockout":
        ranks = knockout.ranks(state)
    else:
        tie_break = wins_among_tied if state.format == "round_robin" else buchholz
        ranks = _ranks({entry: (points[entry], tie_break[entry], difference[entry]) for entry in ids})
    rows = [Standing(ranks[entry], entry, points[entry], buchholz[entry], difference[entry]) for entry in ids]
    return sorted(rows, key=lambda row: row.rank)


def _ranks(scores: Mapping[str, tuple[int, ...]]) -> dict[str, int]:
    """Give each entry a rank that is one more than the number of entries with a higher score."""
    rank_of_score: dict[tuple[int, ...], int] = {}
    for rank, score in enumerate(sorted(scores.values(), reverse=True), 1):
        rank_of_score.setdefault(score, rank)
    return {entry: rank_of_score[score] for entry, score in scores.items()}
