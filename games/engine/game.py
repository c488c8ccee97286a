"""One game: from the deal to the last card."""

from dataclasses import dataclass, replace

from games.engine.cards import GATA, TOTAL_POINTS, Card, Move, in_order, rank_of
from games.engine.deck import Deck, share_of
from games.engine.refusals import CannotContinue, CardNotHeld, GameOver, NothingToDecide
from games.engine.table import HAND_SIZE, side_count, side_of
from games.engine.trick import Trick


@dataclass(frozen=True, slots=True)
class Game:
    opener: int
    deck: Deck
    dealt: int
    hands: tuple[tuple[Card, ...], ...]
    points: tuple[int, ...]
    trick: Trick
    tricks: tuple[Trick, ...]

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def stock(self) -> Deck:
        return self.deck[self.dealt :]

    @property
    def finished(self) -> bool:
        return not any(self.hands)

    @property
    def seat_on_turn(self) -> int:
        return self.trick.next_seat(self.players)

    @property
    def deciding(self) -> bool:
        """Whether the opener must now continue or say gata."""
        return self.trick.round_is_complete(self.players)

    @property
    def winner(self) -> int | None:
        """The side with the most points; None while the game goes on, and if it is void."""
        most = max(self.points)
        return self.points.index(most) if self.finished and self.points.count(most) == 1 else None

    @property
    def all_points(self) -> bool:
        return self.finished and TOTAL_POINTS in self.points

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        hand = self.hands[self.seat_on_turn]
        if not self.deciding:
            return hand
        # Gata is asked for even when nothing else is legal: skipping it would show what the opener lacks.
        ranks = self.trick.taking_ranks(self.players)
        return (*(card for card in hand if rank_of(card) in ranks), GATA)


def first_hand(deck: Deck, seat: int, opener: int, players: int) -> tuple[Card, ...]:
    return in_order(share_of(deck[: HAND_SIZE * players], seat, opener, players))


def deal(players: int, opener: int, deck: Deck) -> Game:
    hands = tuple(first_hand(deck, seat, opener, players) for seat in range(players))
    points = (0,) * side_count(players)
    return Game(opener, deck, HAND_SIZE * players, hands, points, Trick.opened_by(opener), ())


def play(game: Game, move: Move) -> Game:
    """The game after the seat on turn makes `move`. Raises an `IllegalMove` if it may not."""
    _check(game, move)
    if move == GATA:
        return _collect(game)
    seat, players = game.seat_on_turn, game.players
    hand = tuple(card for card in game.hands[seat] if card != move)
    hands = (*game.hands[:seat], hand, *game.hands[seat + 1 :])
    trick = game.trick.with_card(move, players)
    game = replace(game, hands=hands, trick=trick)
    if not trick.round_is_complete(players):
        return game
    opponent_holds = side_of(trick.holder, players) != side_of(trick.opener, players)
    return game if opponent_holds and hands[trick.opener] else _collect(game)


def _check(game: Game, move: Move) -> None:
    legal = game.legal_moves
    if move in legal:
        return
    if game.finished:
        raise GameOver(move, legal)
    if move == GATA:
        raise NothingToDecide(move, legal)
    if move not in game.hands[game.seat_on_turn]:
        raise CardNotHeld(move, legal)
    raise CannotContinue(move, legal, game.trick.taking_ranks(game.players))


def _collect(game: Game) -> Game:
    """The holder's side takes the trick, everyone draws, and the holder opens."""
    holder, players = game.trick.holder, game.players
    points = list(game.points)
    points[side_of(holder, players)] += game.trick.points
    drawn = game.stock[: len(game.trick.cards)]
    hands = tuple(
        in_order(hand + share_of(drawn, seat, holder, players)) for seat, hand in enumerate(game.hands)
    )
    return Game(
        opener=game.opener,
        deck=game.deck,
        dealt=game.dealt + len(drawn),
        hands=hands,
        points=tuple(points),
        trick=Trick.opened_by(holder),
        tricks=(*game.tricks, game.trick),
    )
