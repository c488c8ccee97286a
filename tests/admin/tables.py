"""Matches made through the services, and the admin's addresses for them."""

from games.engine.match import Bot
from games.matches.services import moves, seating
from games.players import services as players
from games.storage import store

HOSTILE = "<img src=x onerror=alert(1)>"
MATCHES, PLAYERS = "/admin/games/match/", "/admin/games/player/"
BAN = {"length": "for good", "reason": "Rude."}


def guest(name="Ana"):
    return str(players.create(name)[0].id)


def table(*people, size=None, computers=(), visibility="private"):
    """The state of a match of these players; it is dealt if they and the computers fill it."""
    size = size or len(people) + len(computers)
    settings = {"players": size, "target": 2, "visibility": visibility, "turn_seconds": None}
    order = seating.Order(settings, dict.fromkeys(computers, Bot()))
    state = seating.create(people[0], order).state
    for person in people[1:]:
        state = seating.join(person, state.setup.code).state
    return state


def people_at_table(size=2):
    return table(*(guest(f"Player {seat}") for seat in range(size)))


def play(state, until=lambda state: False):
    while state.status == "playing" and not until(state):
        player = state.seats[state.seat_on_turn].player
        state = moves.play(player, state.setup.id, state.turn, state.game.legal_moves[0]).state
    return state


def log_of(state):
    return store.entries(state.setup.id)


def url(state, action=""):
    return f"{MATCHES}{state.setup.id}/{action and action + '/'}"
