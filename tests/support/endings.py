"""Finding deals whose games end in a particular way."""

from itertools import count
from random import Random

from games.engine.deck import shuffled
from games.engine.game import deal, play
from games.engine.rules import rules_for


def is_tied(game):
    return game.points.count(max(game.points)) > 1


def find_game(wanted, players=2, **rules):
    """Return the settings of a match whose first game can end as `wanted`, and the moves that end it so.

    Side 0 takes every trick that it can and the others avoid taking any, so that sweeps are found quickly.
    """
    for seed in count():
        chance = Random(seed)
        deck = shuffled(players, chance)
        game, moves = deal(players, 0, deck, rules_for(players, **rules)), []
        while not game.finished:
            legal = list(game.legal_moves)
            chance.shuffle(legal)
            moves.append(max(legal, key=lambda move, game=game: _suits_side_0(game, move)))
            game = play(game, moves[-1])
        if wanted(game):
            return {"rules": rules, "deals": [{"opener": 0, "deck": list(deck)}]}, moves
    raise AssertionError


def _suits_side_0(game, move):
    return game.side_of(play(game, move).trick.holder) == 0


def seat_all(people, **settings):
    """Open a match with the people in their order, and return it."""
    match = people[0].create(**{"turn_seconds": 3600, **settings})
    for person in people[1:]:
        match = person.join(match)
    return match


def play_moves(people, match, moves):
    """Make the moves for whoever is on turn. Return the match as the last mover sees it."""
    for move in moves:
        match = people[match["turn"]["seat"]].move(match, move)
    return match
