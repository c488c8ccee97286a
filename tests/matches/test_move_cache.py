"""A move that is decided on what the process remembers must come out as one decided on a fresh read."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.engine.apply import step
from games.engine.commands import Play
from games.limits import rates
from games.live import match_feed, presence
from games.matches.services import moves
from games.matches.services.integrity import verify
from games.models import Device, Event, Match, Player, Push, PushSubscription
from games.storage import move_cache, store
from tests.support.client import ok, on_turn, refused, seat_people

# The move cache is used only on PostgreSQL. On SQLite these tests would pass whatever it did.
pytestmark = pytest.mark.postgresql_only


@pytest.fixture
def people(http):
    return seat_people(http, 2)


@pytest.fixture
def table(people):
    """Both have moved here. The person on turn, the other, and the match as the first sees it."""
    for _ in range(2):
        mover, match = on_turn(*people)
        mover.move(match)
    mover, match = on_turn(*people)
    return mover, people[0][1 - match["you"]["seat"]], match


def move_elsewhere(match_id):
    state = store.load(match_id).state
    return moves.play(state.seats[state.seat_on_turn].player, match_id, state.turn, state.game.legal_moves[0])


def reads_in_moving(mover, match):
    with CaptureQueriesContext(connection) as queries:
        mover.move(match)
    return sum(query["sql"].startswith("SELECT") for query in queries)


def test_it_takes_no_read_on_postgresql(table):
    mover, _, match = table
    assert reads_in_moving(mover, match) == 0
    assert verify(match["id"]) is None


def test_nor_after_moves_elsewhere_that_a_listener_has_read(table, people):
    move_elsewhere(table[2]["id"])
    match_feed._read(table[2]["id"], table[2]["seq"])
    assert reads_in_moving(*on_turn(*people)) == 0


def test_moves_elsewhere_that_nobody_has_read_do_no_harm(table, people):
    mover, _, match = table
    move_elsewhere(match["id"])
    while on_turn(*people)[0] is not mover:
        move_elsewhere(match["id"])
    now = mover.see(match)
    assert mover.move(now)["turn"]["number"] == now["turn"]["number"] + 1
    assert verify(match["id"]) is None


def test_a_turn_that_was_played_elsewhere_is_not_played_twice(table):
    mover, _, match = table
    taken = move_elsewhere(match["id"]).entries[0].event.move
    other = next(move for move in [*match["you"]["legal_moves"], "gata", "7H"] if move != taken)
    refused(mover.command(match, "moves", turn=match["turn"]["number"], move=other), 409, "stale_turn")
    assert Event.objects.filter(type="move_made").count() == 3


def test_another_history_of_the_same_length_is_noticed(people):
    """As after a failover that lost a move, which was then made again through another process."""
    for _ in range(2):
        mover, match = on_turn(*people)
        mover.move(match)
    before = store.load(match["id"]).state
    mover, match = on_turn(*people)
    mover.move(match)
    Event.objects.filter(seq__gt=before.seq).delete()
    store.rewrite_derived(before)
    later = timezone.now() + timedelta(seconds=1)
    store.append(before, *step(before, Play(mover.id, before.turn, before.game.legal_moves[0]), later))

    assert reads_in_moving(*on_turn(*people)) == 1


LOSSES = {
    "revoked": lambda player: Device.objects.filter(player_id=player).delete(),
    "expired": lambda player: Device.objects.filter(player_id=player).update(expires_at=timezone.now()),
    "blocked": lambda player: Player.objects.filter(id=player).update(blocked=True),
}
REQUESTS = {
    "a legal move": lambda turn, move: {"json": {"turn": turn, "move": move}},
    "a stale turn, whose refusal shows the hand": lambda turn, move: {"json": {"turn": 99, "move": move}},
    "no such move": lambda turn, move: {"json": {"turn": turn, "move": "ZZ"}},
    "no JSON": lambda turn, move: {"content": b"{"},
    "OPTIONS": lambda turn, move: {"method": "OPTIONS"},
}


@pytest.mark.parametrize("request_kind", REQUESTS)
@pytest.mark.parametrize("loss", LOSSES)
def test_a_token_that_stopped_working_unannounced_gets_nothing(table, loss, request_kind, monkeypatch):
    mover, _, match = table
    seen_online = []
    monkeypatch.setattr(presence, "seen", lambda *visit: seen_online.append(visit))
    LOSSES[loss](mover.id)
    options = REQUESTS[request_kind](match["turn"]["number"], match["you"]["legal_moves"][0])

    answer = mover.request(**{"method": "POST", "path": f"/matches/{match['id']}/moves", **options})

    assert "match" not in refused(answer, 401, "unauthenticated")
    assert (Match.objects.get().seq, seen_online) == (match["seq"], [])


def test_the_other_players_token_does_not_move_for_the_one_on_turn(table):
    _, other, match = table
    move = match["you"]["legal_moves"][0]
    refused(other.command(match, "moves", turn=match["turn"]["number"], move=move), 409, "not_your_turn")


def test_a_new_name_shows_in_the_very_next_answer(table):
    mover, other, match = table
    ok(other.request("PATCH", "/players/me", json={"name": "Zamfira"}))
    assert "Zamfira" in [seat["player"]["name"] for seat in mover.move(match)["seats"]]


def test_someone_who_has_just_asked_for_pushes_gets_the_next(table, people):
    for device in Device.objects.all():
        PushSubscription.objects.create(device=device, player_id=device.player_id, endpoint=str(device.id))
    mover, _, match = table
    mover.move(match)
    assert [str(push.player_id) for push in Push.objects.all()] == [on_turn(*people)[0].id]


def test_a_request_that_is_run_twice_counts_once_and_is_still_limited(table, settings):
    mover, _, match = table
    rates._windows.clear()
    settings.RATES = {**settings.RATES, "requests": (1, 60)}
    refused(mover.command(match, "moves", turn=99, move="KH"), 409, "stale_turn")
    move = {"turn": match["turn"]["number"], "move": match["you"]["legal_moves"][0]}
    refused(mover.command(match, "moves", **move), 429, "rate_limited")


def test_only_so_many_matches_are_kept(http, monkeypatch):
    monkeypatch.setattr(move_cache, "MOST_MATCHES", 2)
    move_cache._entries.clear()
    played = []
    for _ in range(3):
        mover, match = on_turn(*seat_people(http, 2))
        played.append(mover.move(match)["id"])
    assert list(move_cache._entries) == played[1:]
