"""Rated matches that end at once, and what they leave behind."""

from games.engine.commands import Open, Play, Resign
from games.engine.match import Seat
from games.matches.services import writing
from games.models import Rating, RatingChange, Rung
from tests.support.client import Person, ok


def rated(person, **body):
    return ok(person.post("/quick-match", **{"rated": True, "wait_seconds": 60, **body}))


def program(http, name="Program"):
    return Person(http, name, kind="bot")


def everyone_has_moved(ids):
    """The state of a rated match of these players, by seat."""
    setup = writing.new_setup(len(ids), 2, "public", 60, quick=True, rated=True)
    state = writing.open_match(setup, Open(tuple(map(Seat, ids)))).state
    for _ in ids:
        mover = state.seats[state.seat_on_turn].player
        state = writing.execute(setup.id, Play(mover, state.turn, state.game.legal_moves[0])).state
    return state


def beat(winner, loser, times=1):
    """Gives the last match."""
    for _ in range(times):
        state = everyone_has_moved([winner.id, loser.id])
        writing.execute(state.setup.id, Resign(loser.id))
    return {"id": state.setup.id}


def ratings_of(person):
    return ok(person.http.get(f"/players/{person.id}"))["ratings"]


def ladder(http, **query):
    places = ok(http.get("/leaderboard", params=query))["results"]
    return [(place["rank"], place["player"]["name"]) for place in places]


def stored():
    tables = (Rating.objects, RatingChange.objects, Rung.objects.exclude(count=0))
    return [sorted(table.values_list()) for table in tables]
