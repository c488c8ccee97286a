"""Pairs the next round in any format, and knows when there is none."""

from games.tournaments.engine import knockout, matching, round_robin, swiss
from games.tournaments.engine.state import Format, Pairing, Tables, TournamentState


def round_count(format: Format, entries: int) -> int:
    """Return the number of rounds of a round robin or a knock-out."""
    return round_robin.round_count(entries) if format == "round_robin" else knockout.round_count(entries)


def takes_late_entries(format: Format, rounds: int, paired: int) -> bool:
    return format == "swiss" and 2 * paired < rounds


def next_round(state: TournamentState, solve: matching.Matcher = matching.solve) -> list[Pairing]:
    """Return the next round's pairings, or none if the tournament is over.

    Byes, and pairings with an entry that has withdrawn, are already decided.
    """
    if state.round >= state.rounds:
        return []
    tables, withdrawn = _tables(state, solve), {each.id for each in state.entrants if each.withdrawn}
    if sum(entry not in withdrawn for entries in tables.values() for entry in entries) < 2:
        return []
    pairings = []
    for table, entries in tables.items():
        active = [entry for entry in entries if entry not in withdrawn]
        sits_out = state.format == "round_robin" and len(entries) == 1
        winner = active[0] if len(active) == 1 and not sits_out else None
        pairings.append(Pairing(state.round + 1, table, entries, len(active) < 2, winner))
    return pairings


def _tables(state: TournamentState, solve: matching.Matcher) -> Tables:
    if state.format == "swiss":
        return swiss.pair(state, solve)
    return round_robin.pair(state) if state.format == "round_robin" else knockout.pair(state)
