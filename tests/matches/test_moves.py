import hashlib
import logging

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from bots import tasks
from games.live import wakeups
from games.matches.services.integrity import verify
from games.models import Event
from tests.support.client import at_once, ok, on_turn, refused, seat_people
from tests.support.worker import play_on


@pytest.fixture
def table(http):
    """The person on turn, the other, and the match as the first sees it."""
    people, match = seat_people(http, 2)
    mover, match = on_turn(people, match)
    return mover, people[1 - match["you"]["seat"]], match


def stored_moves():
    return Event.objects.filter(type="move_made").count()


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_a_whole_match_against_the_computer(ana, players):
    match = play_on([ana], ana.create(players=players, bots=[{}] * (players - 1)))
    assert (match["status"], match["wins"][match["winner"]], match["turn"]) == ("finished", 2, None)
    events = ana.events(match)
    assert [event["seq"] for event in events] == list(range(1, match["seq"] + 1))
    starts, ends = (
        [event for event in events if event["type"] == kind] for kind in ("game_started", "game_ended")
    )
    for start, end in zip(starts, ends, strict=True):
        assert (
            hashlib.sha256(f"{end['salt']}:{','.join(end['deck'])}".encode()).hexdigest()
            == start["commitment"]
        )
        assert len(bytes.fromhex(end["salt"])) == 16
    assert verify(match["id"]) is None


def test_a_move_is_read_forgivingly_and_stored_canonically(table):
    mover, _, match = table
    card = match["you"]["hand"][0]
    typed = f" {card[:-1].lower()}{'♥♦♣♠'['HDCS'.index(card[-1])]} "
    assert mover.move(match, typed)["game"]["trick"]["cards"] == [card]


def test_a_retry_succeeds_however_late(http):
    people, match = seat_people(http, 2)
    mover, before = on_turn(people, match)
    assert mover.move(before) == mover.move(before)
    end = play_on(people, match)
    assert mover.move(before)["seq"] == end["seq"]
    refused(mover.command(match, "moves", turn=999, move="gata"), 409, "match_not_playing")


def test_only_the_same_seat_with_the_same_move_is_a_retry(table):
    mover, other, match = table
    first, second = match["you"]["hand"][:2]
    after = mover.move(match, first)
    assert refused(mover.command(match, "moves", turn=1, move=second), 409, "stale_turn")["match"] == after
    refused(other.command(match, "moves", turn=1, move=first), 409, "stale_turn")
    refused(other.command(match, "moves", turn=3, move=first), 409, "stale_turn")
    assert refused(mover.command(match, "moves", turn=2, move=second), 409, "not_your_turn")["match"] == after
    assert stored_moves() == 1


@pytest.mark.parametrize(("language", "words"), [("en", "is not in the hand"), ("ro", "nu este în mână")])
def test_a_card_not_held_is_refused_with_the_legal_moves(table, language, words):
    mover, other, match = table
    body = {"turn": 1, "move": other.see(match)["you"]["hand"][0]}
    response = mover.request(
        "POST", f"/matches/{match['id']}/moves", {"Accept-Language": language}, json=body
    )
    problem = refused(response, 422, "illegal_move")
    assert words in problem["detail"]
    assert problem["legal_moves"] == match["you"]["hand"]
    assert mover.see(match) == match


def test_no_move_before_the_start(ana):
    refused(ana.command(ana.create(), "moves", turn=1, move="KH"), 409, "match_not_playing")


def test_one_move_from_eight_threads_is_stored_once(table):
    mover, _, match = table
    assert [answer["seq"] for answer in at_once([lambda: mover.move(match)] * 8)] == [match["seq"] + 1] * 8
    assert stored_moves() == 1


def test_of_different_moves_for_one_turn_one_wins(table):
    mover, _, match = table
    hand = match["you"]["hand"]
    answers = at_once([lambda card=card: mover.command(match, "moves", turn=1, move=card) for card in hand])
    statuses = [answer.status_code for answer in answers]
    assert sorted(statuses) == [200, 409, 409, 409]
    assert mover.see(match)["game"]["trick"]["cards"] == [hand[statuses.index(200)]]


def test_a_moves_queries_are_fixed_through_a_first_to_10_match(http):
    people, match = seat_people(http, 2, target=10)
    counts = {}
    while match["status"] == "playing":
        mover = people[match["turn"]["seat"]]
        seen = mover.see(match)
        with CaptureQueriesContext(connection) as queries:
            match = mover.move(seen)
        if match["status"] == "playing":
            counts.setdefault(seen["game"]["number"], set()).add(len(queries))
    assert len(counts) >= 10
    # The match with its tokens; then BEGIN, the row, the events and COMMIT. PostgreSQL does those four in one
    # statement, except for the move that ends a game, and reads the match only for each player's first move.
    first, expected = ({1, 2, 4}, {1, 4}) if connection.vendor == "postgresql" else ({5}, {5})
    first_game, *whole_games, last_game = counts.values()
    assert first_game == first
    assert whole_games == [expected] * len(whole_games)
    assert last_game == {min(expected)}


def test_a_move_succeeds_though_waking_and_queueing_fail(ana, monkeypatch, caplog):
    def fail(*_, **__):
        raise RuntimeError("out of order")

    match = play_on([ana], ana.create(bots=[{}]), done=lambda seen: not seen["turn"]["deciding"])
    monkeypatch.setattr(wakeups, "publish", fail)
    monkeypatch.setattr(tasks.run_due_action, "apply_async", fail)
    assert ana.move(match)["seq"] == ok(ana.get(f"/matches/{match['id']}"))["seq"] == match["seq"] + 1
    assert [record for record in caplog.records if record.levelno == logging.ERROR]
