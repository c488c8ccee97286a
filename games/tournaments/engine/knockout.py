"""The knock-out bracket. The winners of tables 1 and 2 meet at table 1 of the next round, and so on."""

from games.tournaments.engine.state import Tables, TournamentState


def round_count(entries: int) -> int:
    return (entries - 1).bit_length()


def pair(state: TournamentState) -> Tables:
    """Return the next round's tables. A table that nobody has reached is left out."""
    places: list[str | None]
    if state.round == 0:
        ids = [entrant.id for entrant in state.entrants]
        places = [ids[seed] if seed < len(ids) else None for seed in _bracket(state.rounds)]
    else:
        winners = {each.table: each.winner for each in state.pairings if each.round == state.round}
        places = [winners.get(table + 1) for table in range(2 ** (state.rounds - state.round))]
    tables = {n // 2 + 1: tuple(filter(None, places[n : n + 2])) for n in range(0, len(places), 2)}
    return {table: entries for table, entries in tables.items() if entries}


def ranks(state: TournamentState) -> dict[str, int]:
    """Rank the entries by the round in which they went out: 2 for the final, 3 for a semi-final, and so on.

    Those who are still in have rank 1. So if both finalists lose, nobody has.
    """
    out_in: dict[str, int] = {}
    rounds_won: dict[str | None, int] = {}
    for pairing in state.pairings:
        if pairing.decided:
            rounds_won[pairing.winner] = max(pairing.round, rounds_won.get(pairing.winner, 0))
            out_in |= {entry: pairing.round for entry in pairing.entries if entry != pairing.winner}
    for entrant in state.entrants:
        if entrant.withdrawn and (won := rounds_won.get(entrant.id, 0)) < state.rounds:
            out_in.setdefault(entrant.id, won + 1)
    return {
        entrant.id: 2 ** (state.rounds - out_in[entrant.id]) + 1 if entrant.id in out_in else 1
        for entrant in state.entrants
    }


def _bracket(rounds: int) -> list[int]:
    """Return the seeds, from 0, in the order of their places. The best seeds meet as late as possible."""
    seeds = [0]
    for _ in range(rounds):
        last = 2 * len(seeds) - 1
        seeds = [each for seed in seeds for each in (seed, last - seed)]
    return seeds
