from random import Random

import pytest
from django.core.management import call_command

from games.engine.deck import shuffled
from tests.support.client import ok, refused
from tests.support.worker import play_on

FIRST, SECOND = (list(shuffled(2, Random(seed))) for seed in (1, 2))


def test_the_first_games_are_dealt_as_prepared_and_count_for_nothing(ana):
    deals = [{"opener": 1, "deck": [card.lower() for card in FIRST]}, {"deck": SECOND}]
    match = ana.create(bots=[{"level": "beginner"}], target=3, deals=deals)
    assert (match["prepared"], set(match["you"]["hand"])) == (True, set(FIRST[1:8:2]))
    over = play_on([ana], match)
    decks = [game["deck"] for game in ok(ana.get(f"/matches/{match['id']}/record"))["games"]]
    assert decks[:2] == [FIRST, SECOND]
    assert decks[2] not in (FIRST, SECOND)
    assert over["you"]["outcome"] in ("won", "lost")
    assert ok(ana.get("/players/me"))["stats"] == {"matches": 0, "wins": 0}
    again = ok(ana.command(match, "rematch"))
    assert again["prepared"] is False
    call_command("verify")


def test_a_spectator_sees_nothing_of_the_prepared_decks(ana, bogdan):
    match = ana.create(bots=[{}], visibility="public", deals=[{"opener": 0, "deck": FIRST}, {"deck": SECOND}])
    for path in ("", "/events", "/record"):
        answer = bogdan.get(f"/matches/{match['id']}{path}")
        assert answer.status_code == 200
        assert not [card for card in FIRST if f'"{card}"' in answer.text]


@pytest.mark.parametrize(
    ("body", "field", "why"),
    [
        ({"deals": [{"deck": FIRST}], "bots": []}, "deals", "every other seat"),
        ({"deals": [{"deck": FIRST[1:]}]}, "deals[0].deck", "has 31 cards"),
        ({"deals": [{"deck": FIRST}, {"deck": ["KH"] * 32}]}, "deals[1].deck", "KH twice"),
        ({"deals": [{"deck": ["gata"]}]}, "deals[0].deck[0]", "not a card"),
        ({"deals": [{"deck": FIRST, "opener": 2}]}, "deals[0].opener", "seats 0 to 1"),
        ({"deals": [{"deck": FIRST}, {"deck": FIRST, "opener": 0}]}, "deals[1].opener", "Only the first"),
        ({"deals": [{"deck": FIRST}] * 21}, "deals", "at most 20"),
    ],
)
def test_a_wrong_deal_is_named(ana, body, field, why):
    (error,) = refused(ana.post("/matches", **{"bots": [{}], **body}), 400, "invalid")["errors"]
    assert error["field"] == field
    assert why in error["detail"]
