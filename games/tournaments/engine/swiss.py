"""Swiss pairing: nobody meets twice, and the squares of the differences in points have the least sum."""

from collections import Counter

from games.tournaments.engine.matching import Matcher, Problem
from games.tournaments.engine.standings import standings
from games.tournaments.engine.state import Tables, TournamentState


def pair(state: TournamentState, solve: Matcher) -> Tables:
    """Return the next round's tables, the leaders' first. There are none if every pairing has a repeat."""
    active = {entrant.id: entrant for entrant in state.entrants if not entrant.withdrawn}
    placed = [row for row in standings(state) if row.entry in active]
    ids = [row.entry for row in placed]
    place_of = {entry: place for place, entry in enumerate(ids)}
    met = [
        (place_of[each.entries[0]], place_of[each.entries[1]])
        for each in state.pairings
        if len(each.entries) == 2 and all(entry in active for entry in each.entries)
    ]
    byes = Counter(each.entries[0] for each in state.pairings if len(each.entries) == 1)

    def claim_to_bye(place: int) -> tuple[int, bool, int]:
        # An entry that has just come is usually last, and must not get a free point for having stayed away.
        return byes[ids[place]], active[ids[place]].back_in_round == state.round + 1, -place

    found = solve(Problem([row.points for row in placed], met, sorted(range(len(ids)), key=claim_to_bye)))
    in_order = sorted(found, key=lambda places: (len(places) == 1, places))
    return {table: tuple(ids[place] for place in places) for table, places in enumerate(in_order, 1)}
