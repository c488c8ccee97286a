"""Builds games and records from hands that are written as text, such as "KH 7C 10D AS"."""

from games.engine import game as rules
from games.engine.cards import CARDS
from games.engine.table import deck_size


def deck_for(*hands, stock="", opener=0):
    """A deck that deals these hands (by seat) and then `stock`; the other cards follow in order."""
    order = [hands[(opener + step) % len(hands)].split() for step in range(len(hands))]
    top = [card for cards in zip(*order, strict=True) for card in cards] + stock.split()
    spare_eights = [card for card in CARDS if card[0] == "8" and card not in top]
    removed = spare_eights[: len(CARDS) - deck_size(len(hands))]
    return (*top, *(card for card in CARDS if card not in top + removed))


def game(*hands, stock="", opener=0, moves=""):
    position = rules.deal(len(hands), opener, deck_for(*hands, stock=stock, opener=opener))
    for move in moves.split():
        position = rules.play(position, move)
    return position


def random_game(players, opener, deck, chance):
    """Play random moves to the end of a game. Return the finished game and its moves."""
    position, moves = rules.deal(players, opener, deck), []
    while not position.finished:
        moves.append(chance.choice(position.legal_moves))
        position = rules.play(position, moves[-1])
    return position, moves


def record(*hands, moves="", stock=""):
    games = [{"opener": 0, "deck": list(deck_for(*hands, stock=stock)), "moves": moves.split()}]
    return {"format": "septica-record/1", "players": len(hands), "target": 2, "games": games}
