"""No leak, by construction: two matches that differ in all that a seat cannot see look the same from it."""

import json
import re
from random import Random

import pytest

from games.cards.names import DECKS
from games.engine.cards import MOVES
from games.engine.commands import Deal
from games.engine.deck import shuffled
from games.engine.game import deal, play
from tests.support.client import Person, ok
from tests.support.worker import run_tasks


def twin_decks(players, seat, length, chance):
    """Two decks and the moves that both allow. They agree only in the played cards and the seat's hand."""
    deck = shuffled(players, chance)
    game, moves = deal(players, 0, deck), []
    while len(moves) < length or game.seat_on_turn != seat:
        moves.append(chance.choice(game.legal_moves))
        game = play(game, moves[-1])
    hidden = [card for card in deck if card not in moves and card not in game.hands[seat]]
    chance.shuffle(hidden)
    moved = dict(zip(hidden, hidden[1:] + hidden[:1], strict=True))
    return deck, tuple(moved.get(card, card) for card in deck), moves


def everything_seen(http, person, match):
    """Every answer that this person, or a spectator, can get. Only the match's own names are taken out."""
    base, now = f"/matches/{match['id']}", person.see(match)
    turn = now["turn"]["number"]
    paths = [base, f"{base}/events", f"{base}/stream", f"{base}/record", f"{base}/presence", "/lobby"]
    paths += [f"{base}/score-sheet", f"{base}/ratings"]
    paths += [f"{base}?at={seq}" for seq in range(now["seq"] + 2)]
    narrated = [f"{base}/{way}?text=true&deck={deck}" for way in ("events", "stream") for deck in DECKS]
    assert all(event["text"] for event in ok(person.get(narrated[0]))["events"])
    paths += narrated
    answers = [get(path) for path in paths for get in (person.get, http.get)]
    answers += [person.get(path) for path in ("/matches?status=playing", "/inbox", f"{base}/review?game=1")]
    answers += [person.get(f"/invitations/{match['code']}"), person.command(match, "hint", turn=turn)]
    run_tasks()
    answers.append(person.command(match, "hint", turn=turn))
    for move in MOVES:
        answers.append(person.command(match, "moves", turn=turn + 1, move=move))
        if move not in now["you"]["legal_moves"]:
            answers.append(person.command(match, "moves", turn=turn, move=move))
    own = "|".join([match["id"], match["code"], now["game"]["commitment"], '"version":"\\w+"'])
    return [(answer.status_code, re.sub(own, "", answer.text)) for answer in answers]


def play_twin(fix_deal, people, deck, moves):
    fix_deal(Deal(deck, "".join(deck), 0))
    match = people[0].create(players=len(people), visibility="public")
    for person in people[1:]:
        match = person.join(match)
    for move in moves:
        match = people[match["turn"]["seat"]].move(match, move)
    return people[0].see(match)


@pytest.mark.parametrize("length", [1, 14])
@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_a_seat_cannot_tell_twin_matches_apart(http, wait, fix_deal, players, length):
    chance = Random(f"{players} {length}")
    people, seat = [Person(http) for _ in range(players)], chance.randrange(players)
    *decks, moves = twin_decks(players, seat, length, chance)
    seen, neighbours_hands = [], []
    for deck in decks:
        match = play_twin(fix_deal, people, deck, moves)
        seen.append(everything_seen(http, people[seat], match))
        neighbours_hands.append(people[seat - 1].see(match)["you"]["hand"])
        for person in people:
            ok(person.command(match, "leave"))
        # An abandoned game never ended, so it stays hidden too.
        seen[-1].append(json.dumps(people[seat].events(match)[-players - 1 :]))
        seen[-1].append([event["text"] for event in people[seat].update(match, text=True)["events"]])
        seen[-1].append(people[seat].get(f"/matches/{match['id']}/record").text)
    assert seen[0] == seen[1]
    assert neighbours_hands[0] != neighbours_hands[1]


def test_a_hint_is_the_same_whatever_the_hidden_cards(http, ana, wait, fix_deal):
    *decks, _ = twin_decks(4, 0, 0, Random(1))
    seen = []
    for deck in decks:
        fix_deal(Deal(deck, "".join(deck), 0))
        match = ana.create(players=4, bots=[{}] * 3, visibility="public")
        seen.append(everything_seen(http, ana, match))
        ok(ana.command(match, "leave"))
    assert seen[0] == seen[1]
    assert any("win_chance" in text for _, text in seen[0])
