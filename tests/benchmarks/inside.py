"""What the growth scenario needs done inside the product, as a child process with the server's settings."""

import json
import random
import sys
from datetime import timedelta

import django
from django.db import connection
from django.test import Client
from django.utils import timezone

from games.engine import game as rules
from games.engine.commands import Open, Play, React
from games.engine.match import Fill, Seat
from games.engine.skill import RATED_COMPUTER

django.setup()

from games.matches.services import packing, writing  # noqa: E402
from games.models import DailyTotal, Match, Operator  # noqa: E402
from games.overview import daily_totals  # noqa: E402
from games.players import services as players  # noqa: E402
from septica_server.runtime.sweeper import Sweeper  # noqa: E402
from tests.benchmarks.table import TURN_SECONDS  # noqa: E402


def _new_match(people, target, visibility="private"):
    seats = [Seat(str(person.id)) for person in people] + [Seat()] * (2 - len(people))
    return writing.open_match(
        writing.new_setup(2, target, visibility, TURN_SECONDS), Open(tuple(seats))
    ).state


def _play_until(state, game_number):
    """Random moves by the product's own write path, a whole game in each transaction."""
    while not state.over and state.game_number < game_number:
        game, plays = state.game, []
        while not game.finished:
            move = random.choice(game.legal_moves)
            plays.append(Play(state.seats[game.seat_on_turn].player, state.turn + len(plays), move))
            game = rules.play(game, move)
        state = writing.execute(state.setup.id, *plays).state
    return state


def matches_at(game_number, count):
    """Matches to ten wins at the start of that game, each with its seats' tokens."""
    ready = []
    while len(ready) < count:
        people, tokens = zip(players.create("Guest"), players.create("Guest"), strict=True)
        state = _play_until(_new_match(people, 10), game_number)
        if not state.over:
            ready.append((state.setup.id, tokens))
    return ready


def finished_matches(count):
    """All have the same player in seat 0, whose token this returns."""
    regular, token = players.create("Regular")
    for _ in range(count):
        _play_until(_new_match([regular, players.create("Guest")[0]], 2), sys.maxsize)
    return token


def open_matches(count):
    """Public ones, waiting and playing by turns."""
    for number in range(count):
        _new_match([players.create("Guest")[0] for _ in range(1 + number % 2)], 2, "public")


def waiting_tables(count):
    """Open public tables, and give each one's id with the token of the person who waits there."""
    people = [players.create("Guest") for _ in range(count)]
    return [(_new_match([person], 2, "public").setup.id, token) for person, token in people]


def deserted_tables(count, quick):
    """Open public tables that wait with nobody online. Quick ones are not filled for an hour."""
    fill = Fill(timezone.now() + timedelta(hours=1), RATED_COMPUTER) if quick else None
    with connection.cursor() as cursor:
        cursor.execute("SET synchronous_commit = off")
    for _ in range(count):
        guest = Seat(str(players.create("Guest")[0].id))
        writing.open_match(writing.new_setup(2, 2, "public", TURN_SECONDS, quick=quick), Open((guest,), fill))


def long_match(events):
    """Play a public match to its end, fill its log up to that many events with reactions, and give its id."""
    # A match to N wins takes up to 2N - 1 games, of about 40 events each.
    target = max(1, min(10, events // 100))
    people = [players.create("Guest")[0] for _ in range(2)]
    state = _play_until(_new_match(people, target, "public"), sys.maxsize)
    writing.execute(state.setup.id, *[React(state.people[0], "well_played")] * (events - state.seq))
    return state.setup.id


def pack():
    """First the events are spread out as people would make them, since their times take room."""
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE games_event e SET at = m.created_at + (e.seq + random()) * interval '3 seconds'"
            " FROM games_match m WHERE m.id = e.match_id"
        )
    for match_id in list(Match.objects.values_list("id", flat=True)):
        packing.pack(str(match_id))


def count_days_again():
    """The filling has made matches in the past, which the sweeper would have counted as they came."""
    DailyTotal.objects.all().delete()
    while daily_totals.count_next_day():
        pass


def operator_session():
    client = Client()
    client.force_login(Operator.objects.create_superuser("maria"))
    return client.session.session_key


def sweep(times):
    sweeper = Sweeper()
    for _ in range(times):
        sweeper.sweep()


if __name__ == "__main__":
    offered = (matches_at, finished_matches, open_matches, pack, sweep)
    offered += (waiting_tables, deserted_tables, long_match, count_days_again, operator_session)
    calls = {call.__name__: call for call in offered}
    for line in sys.stdin:
        name, options = json.loads(line)
        print(json.dumps(calls[name](**options)), flush=True)
