"""The round robin's schedule, by the circle method: one place is fixed, and the others turn around it."""

from games.tournaments.engine.state import Tables, TournamentState


def round_count(entries: int) -> int:
    return entries if entries % 2 else entries - 1


def pair(state: TournamentState) -> Tables:
    """Return the next round's tables. With an odd number of entries, the last has the one who sits out."""
    ids = [entrant.id for entrant in state.entrants]
    fixed = () if len(ids) % 2 else (ids.pop(),)
    circle = ids[state.round :] + ids[: state.round]
    facing = [(circle[step], circle[-step]) for step in range(1, len(circle) // 2 + 1)]
    return dict(enumerate([*facing, (circle[0], *fixed)], 1))
