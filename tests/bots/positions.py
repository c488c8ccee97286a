"""Games for the bots' tests."""

from dataclasses import replace
from random import Random

from games.engine import offline
from games.engine.cards import CARDS, in_order
from games.engine.deck import shuffled
from games.engine.match import Seat
from games.engine.rules import DEFAULT_RULES, random_rules
from games.engine.table import deck_size
from games.engine.view import view


def seen(state):
    return view(state, state.seat_on_turn, {})


def random_game(players, seed, rules=DEFAULT_RULES, target=2):
    """Every position of a game of random moves."""
    chance = Random(seed)
    state, _ = offline.dealt(
        _seats(players), chance.randrange(players), shuffled(players, chance), target, rules
    )
    while state.seat_on_turn is not None:
        yield state
        state, _ = offline.moved(state, chance.choice(state.game.legal_moves))


def random_games(players, count):
    """The positions of some games. The first is under the default rules, and the others under any."""
    for seed in range(count):
        yield from random_game(
            players, seed, random_rules(players, Random(seed)) if seed else DEFAULT_RULES, 10
        )


def position(*hands, moves="", stock="", rules=DEFAULT_RULES, bot=None):
    """Seat 0 opens. The stock begins with `stock`, and the other cards follow. `bot` has the other seats."""
    deck = [card for cards in zip(*map(str.split, hands), strict=True) for card in cards] + stock.split()
    rest = [card for card in CARDS if card not in deck]
    removed = [card for card in rest if card[0] == "8"][: len(CARDS) - deck_size(len(hands))]
    deck += [card for card in rest if card not in removed]
    seats = (Seat("player 0"), *[Seat(bot=bot)] * (len(hands) - 1)) if bot else _seats(len(hands))
    state, _ = offline.dealt(seats, 0, tuple(deck), rules=rules)
    for move in moves.split():
        state, _ = offline.moved(state, move)
    return state


def with_other_hidden_cards(state, seed):
    """The same position for the seat on turn, with all that it cannot see dealt again."""
    game, me = state.game, state.seat_on_turn
    hidden = [*game.stock, *(card for seat, hand in enumerate(game.hands) if seat != me for card in hand)]
    swaps = dict(zip(hidden, Random(seed).sample(hidden, len(hidden)), strict=True))
    hands = tuple(in_order(swaps.get(card, card) for card in hand) for hand in game.hands)
    deck = tuple(swaps.get(card, card) for card in game.deck)
    return replace(state, game=replace(game, hands=hands, deck=deck), salt="f" * 32)


def _seats(players):
    return tuple(Seat(f"player {seat}") for seat in range(players))
