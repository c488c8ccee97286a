"""The running score of a match and its rematches."""

from games.engine.match import LineUp, MatchState, Series
from games.engine.outcomes import side_outcome


def series_so_far(state: MatchState) -> Series:
    """Return the score of this match and those that led to it. This match adds its win once it is over.

    The score follows the players if they change seats. It starts again if the sides are not the same people.
    """
    line_up, earlier = _line_up(state), state.setup.series
    if earlier is None or sorted(earlier.line_up) != sorted(line_up):
        earlier = Series(0, line_up, (0,) * len(line_up))
    # Sides of computers alone have no people to tell them apart, so they keep their order.
    unclaimed_sides, unclaimed_wins = list(earlier.line_up), list(earlier.wins)
    wins = []
    for side, people in enumerate(line_up):
        place = unclaimed_sides.index(people)
        del unclaimed_sides[place]
        wins.append(unclaimed_wins.pop(place) + (side_outcome(state, side) == "won"))
    return Series(earlier.matches + 1, line_up, tuple(wins))


def _line_up(state: MatchState) -> LineUp:
    sides: list[list[str]] = [[] for _ in state.wins]
    for number, seat in enumerate(state.seats):
        if player := seat.player or seat.invited:
            sides[state.side_of(number)].append(player)
    return tuple(tuple(sorted(people)) for people in sides)
