"""Matches as an app or a tournament makes them."""

from games.engine.match import Bot, TournamentRound
from games.matches.services import organising
from games.matches.services.writing import new_setup

CUP = TournamentRound("6c1d9e04-2b7a-4e38-a5f1-90b3c8d7e261", "Cup", 2)
IN_A_TOURNAMENT = {"tournament": CUP, "absence": "forfeit"}


def check_in(seats, check_in_seconds=180, visibility="private", turn_seconds=None, **options):
    """Open a check-in with a Person, or None for a computer, in each seat. Return the match with its code."""
    setup = new_setup(len(seats), 1, visibility, turn_seconds, check_in_seconds=check_in_seconds, **options)
    update = organising.open_match_for(setup, [person.id if person else Bot("beginner") for person in seats])
    return {**update.match_for(None), "code": setup.code}
