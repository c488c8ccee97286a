"""The score sheet, and the running score across rematches."""

import pytest
from django.core.management import call_command

from games.engine.commands import Deal
from tests.support.client import Person, ok
from tests.support.endings import find_game, is_tied, play_moves, seat_all


@pytest.fixture
def deal_to(fix_deal):
    def deal_to(people, settings, target):
        fix_deal(Deal(tuple(settings.pop("deals")[0]["deck"]), "salt", 0))
        return seat_all(people, players=len(people), target=target, **settings)

    return deal_to


def games_of(person, match, **headers):
    return ok(person.request("GET", f"/matches/{match['id']}/score-sheet", headers))["games"]


def test_the_score_sheet_explains_each_finished_game(ana, bogdan, deal_to):
    settings, moves = find_game(lambda game: is_tied(game) and game.winner == 1, preset="zsirozas")
    match = play_moves([ana, bogdan], deal_to([ana, bogdan], settings, 3), moves[:-1])
    assert games_of(ana, match) == []

    match = play_moves([ana, bogdan], match, moves[-1:])

    tricks = [event["trick"] for event in ana.events(match) if event.get("trick")]
    del tricks[-1]["draws"]
    assert games_of(ana, match) == [
        {
            **match["results"][0],
            "tricks": [sum(trick["holder"] == seat for trick in tricks) for seat in (0, 1)],
            "last_trick": tricks[-1],
            "text": "Bogdan wins the game 4–4; of the tied sides, the last to take a trick wins.",
        }
    ]
    assert games_of(bogdan, match, **{"Accept-Language": "ro"})[0]["text"].startswith("Câștigi jocul")


def test_a_score_among_three_sides_names_them(http, ana, bogdan, deal_to):
    people = [ana, bogdan, Person(http, "Carmen")]
    settings, moves = find_game(lambda game: game.points == (5, 1, 2), 3)

    match = play_moves(people, deal_to(people, settings, 1), moves)

    assert [event["text"] for event in bogdan.update(match, text=True)["events"][-2:]] == [
        "Ana wins the game 5–2–1; Ana 5, Carmen 2, you 1.",
        "Ana wins the match 1–0–0; Ana 1, you 0, Carmen 0.",
    ]


def test_rematches_keep_a_running_score(ana, bogdan):
    match = seat_all([ana, bogdan])
    scores = []
    for loser in (bogdan, ana, bogdan):
        scores.append(ok(loser.command(match, "resign"))["series"])
        match = ok(ana.command(match, "rematch"))
        ok(bogdan.post("/matches/join", code=match["code"]))

    assert scores == [None, {"number": 2, "wins": [1, 1]}, {"number": 3, "wins": [2, 1]}]
    assert ana.see(match)["series"] == {"number": 4, "wins": [2, 1]}
    call_command("verify")


def test_the_running_score_follows_the_people_and_ends_with_a_stranger(http, ana, bogdan):
    match = ok(bogdan.command(seat_all([ana, bogdan]), "resign"))
    # His seat is then not kept for him, so Ana can move to it.
    ok(bogdan.request("PATCH", "/players/me", json={"accepts_invitations": False}))
    rematch = ok(ana.command(match, "rematch", ask=True))
    ok(ana.command(rematch, "seat", seat=1))
    assert bogdan.join(rematch)["series"] == {"number": 2, "wins": [0, 1]}

    third = ok(ana.command(ok(ana.command(rematch, "resign")), "rematch", ask=True))
    assert Person(http, "Carmen").join(third)["series"] is None
