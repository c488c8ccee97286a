import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.engine.apply import replay
from games.engine.commands import OfferRematch, ResetClock
from games.engine.events import EVENT_TYPES
from games.engine.rules import rules_for
from games.engine.table import TABLE_SIZES
from games.matches.admin import wording
from games.matches.services import seating
from games.matches.services.writing import execute
from games.models import Event
from games.players import services as players
from tests.admin.tables import (
    BAN,
    HOSTILE,
    MATCHES,
    PLAYERS,
    guest,
    log_of,
    people_at_table,
    play,
    table,
    url,
)


def hands_on(page):
    hands = re.findall(r'<div class="hand">(.*?)</div>', page.text, re.DOTALL)
    return [re.findall('aria-label="(.*?)"', hand) for hand in hands]


@pytest.mark.parametrize("size", TABLE_SIZES)
def test_a_finished_game_is_shown_with_all_hands(operator, size):
    viewer = operator("view_match")
    state = play(people_at_table(size), until=lambda state: state.results)
    log = log_of(state)
    for at in range(size + 1, state.seq, 7):
        game = replay(state.setup, log[:at]).game
        page = viewer.get(url(state), {"at": at})
        assert hands_on(page) == [[wording.card_name(card) for card in hand] for hand in game.hands]
        assert " ".join(game.deck) in page.text


def test_the_replay_follows_and_names_the_tables_rules(boss):
    rules = rules_for(6, "sedma", sides=2)
    settings = {"players": 6, "target": 1, "visibility": "private", "turn_seconds": None, "rules": rules}
    state = seating.create(guest(), seating.Order(settings, {})).state
    for _ in range(5):
        state = seating.join(guest(), state.setup.code).state
    page = boss.get(url(play(state)))
    assert "House rules<br>The opener may continue whoever holds the trick" in page.text
    assert "Cutting: 7<" in page.text
    points = [points for points, _ in page.context["picture"]["sides"]]
    assert (len(points), sum(points)) == (2, 9)


def test_a_games_sentence_names_a_stake_above_one():
    ended = {"type": "game_ended", "game": 1, "winner": 0, "points": [8, 0], "all_points": True}
    assert wording.sentence(ended | {"stake": 3}).endswith("It is worth 3 wins.")
    assert wording.sentence(ended | {"stake": 1}).endswith("Toate punctele!")


def test_a_taken_trick_stays_on_the_table_with_who_played_each_card(boss):
    state = play(people_at_table(3), until=lambda state: state.game.tricks)
    trick = state.game.tricks[0]
    page = boss.get(url(state))
    plays = [play for each in page.context["picture"]["trick"]["rounds"] for play in each]
    assert [(play["face"].card, play["by"]["seat"]) for play in plays] == [
        (card, (trick.opener + place) % 3) for place, card in enumerate(trick.cards)
    ]
    assert f"Seat {trick.holder} took the trick" in page.text


def test_the_log_has_words_for_every_kind_of_event(boss):
    ana, bogdan, carmen = guest("Ana"), guest("Bogdan"), guest("Carmen")
    dan, settings = guest("Dan"), {"players": 3, "target": 2, "visibility": "private", "turn_seconds": 60}
    setup = seating.create(ana, seating.Order(settings, {}, invited={2: dan})).state.setup
    match, code = setup.id, setup.code
    seating.join(bogdan, code)
    seating.decline(dan, match)
    seating.leave(bogdan, match)
    seating.join(carmen, code)
    seating.join(bogdan, code)
    execute(match, ResetClock(timezone.now()))
    seating.leave(ana, match)
    seating.react(bogdan, match, "good_luck")
    play(seating.join(ana, code).state)
    rematch = table(ana, size=3)
    state = execute(match, OfferRematch(ana, rematch.setup.id)).state
    # These come only in other kinds of match.
    others = {
        "deadline_reset": "The absent players get more time, because the server was down.",
        "forfeited": "Side 1 forfeits.",
        "host_started": "Seat 0, the host, starts the match.",
        "waited_longer": "Seat 0 asks to wait longer for people.",
        "played_out": "Time is up, and the computer finishes the match for everyone.",
    }
    assert {kind: wording.sentence({"type": kind, "seat": 0, "side": 1}) for kind in others} == others
    assert {entry.event.type for entry in log_of(state)} | others.keys() == set(EVENT_TYPES)

    last, sentences = boss.get(url(state)), {}
    for game in last.context["games"]:
        log = boss.get(url(state), {"at": game["at"]}).context["log"]
        sentences |= {seq: re.sub("[\u2068\u2069]", "", sentence) for seq, _, sentence in log}
    assert list(sentences) == list(range(1, state.seq + 1))
    assert [sentences[seq] for seq in (2, 4, 5, 9, 10, 11, 12, state.seq)] == [
        "Seat 2 is kept for Dan.",
        "Seat 2 is declined by Dan.",
        "Bogdan gives up seat 1.",
        f"Seat {log_of(state)[8].event.seat} gets a whole turn, because the server was down.",
        "Seat 0 leaves; the computer takes over.",
        "Seat 2 reacts: good luck.",
        "Seat 0 is back.",
        "Seat 0 offers a rematch.",
    ]
    assert sentences[state.seq - 1].startswith(f"The match goes to side {state.winner}")
    assert url(rematch) in last.text


def test_a_longer_log_takes_no_more_queries(boss):
    state, counts = people_at_table(), []
    boss.get(url(state))
    for moves in (0, 40):
        state = play(state, until=lambda state, moves=moves: state.turn > moves)
        with CaptureQueriesContext(connection) as queries:
            boss.get(url(state))
        counts.append(len(queries))
    assert counts == [9, 9]


@pytest.mark.parametrize("damage", [{"data": "{"}, {"type": "unknown"}, {"seq": 1000}])
def test_a_damaged_log_is_shown_as_far_as_it_can_be_read(boss, damage):
    state = play(people_at_table(), until=lambda state: state.seq == 10)
    Event.objects.filter(seq=7).update(**damage)
    page = boss.get(url(state))
    assert "only its first 6 of 10 events" in page.text
    assert {card for hand in hands_on(page) for card in hand} == {"hidden card"}


def test_a_hostile_name_is_text_and_an_erased_one_is_gone(boss):
    player = guest(HOSTILE)
    state = table(player, guest())
    boss.post(f"{PLAYERS}{player}/unban/", BAN)
    pages = [MATCHES, url(state), PLAYERS, f"{PLAYERS}{player}/", f"{PLAYERS}{player}/ban/"]
    for address in [*pages, f"{MATCHES}?q={HOSTILE}"]:
        text = boss.get(address).text
        assert "&lt;img src=x onerror=alert(1)&gt;" in text
        assert "<img src=x" not in text
    players.delete(player)
    for address in [*pages, "/admin/"]:
        page = boss.get(address)
        assert page.status_code == 200
        assert "onerror" not in page.text
