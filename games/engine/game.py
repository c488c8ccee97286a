"""One game: from the deal to the last card."""

from dataclasses import dataclass

from games.engine.cards import GATA, TOTAL_POINTS, Card, Move, in_order, rank_of
from games.engine.deck import Deck, share_of
from games.engine.refusals import CannotContinue, CardNotHeld, GameOver, NothingToDecide
from games.engine.rules import DEFAULT_RULES, Rules
from games.engine.table import HAND_SIZE, round_from, side_count, side_of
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
    rules: Rules = DEFAULT_RULES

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
        return self.trick.next_seat(len(self.hands))

    @property
    def deciding(self) -> bool:
        """Whether the opener must now continue or say gata."""
        return self.trick.round_is_complete(len(self.hands))

    @property
    def winner(self) -> int | None:
        """The side with the most points, or None if the game is unfinished or void."""
        if not self.finished:
            return None
        most = max(self.points)
        if self.points.count(most) == 1:
            return self.points.index(most)
        if self.rules.ties == "void":
            return None
        latest_takers = (self.side_of(trick.holder) for trick in reversed(self.tricks))
        return next(side for side in latest_takers if self.points[side] == most)

    @property
    def all_points(self) -> bool:
        return self.finished and TOTAL_POINTS + self.rules.last_trick in self.points

    @property
    def stake(self) -> int:
        """The number of wins that the game gives its winner. It is 0 for an unfinished or void game."""
        winner = self.winner
        if winner is None:
            return 0
        if not (self.rules.stakes and self.all_points):
            return 1
        return 3 if all(self.side_of(trick.holder) == winner for trick in self.tricks) else 2

    @property
    def next_opener(self) -> int:
        """Who opens the game after this one."""
        seats, winner = round_from(self.opener + 1, self.players), self.winner
        if self.rules.next_opener == "rotate" or winner is None:
            return seats[0]
        return next(seat for seat in seats if self.side_of(seat) == winner)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        hand = self.hands[self.seat_on_turn]
        if not self.deciding:
            return hand
        # The opener must say gata even when it is the only legal move. Ending the trick automatically would
        # reveal that the opener has no card that continues.
        ranks = self.trick.taking_ranks(self.players, self.rules)
        return (*(card for card in hand if rank_of(card) in ranks), GATA)

    def side_of(self, seat: int) -> int:
        return side_of(seat, self.players, self.rules)


def first_hand(deck: Deck, seat: int, opener: int, players: int) -> tuple[Card, ...]:
    """Return the four cards that `seat` is dealt."""
    return in_order(share_of(deck[: HAND_SIZE * players], seat, opener, players))


def deal(players: int, opener: int, deck: Deck, rules: Rules = DEFAULT_RULES) -> Game:
    hands = tuple(first_hand(deck, seat, opener, players) for seat in range(players))
    points = (0,) * side_count(players, rules)
    return Game(opener, deck, HAND_SIZE * players, hands, points, Trick.opened_by(opener), (), rules)


def play(game: Game, move: Move) -> Game:
    """Return the game after the seat on turn makes `move`. Raise an `IllegalMove` if it is not allowed."""
    _check_legal(game, move)
    if move == GATA:
        return _end_trick(game)
    seat, players = game.seat_on_turn, game.players
    hand = list(game.hands[seat])
    hand.remove(move)
    hands = (*game.hands[:seat], tuple(hand), *game.hands[seat + 1 :])
    trick = game.trick.with_card(move, players, game.rules)
    game = Game(game.opener, game.deck, game.dealt, hands, game.points, trick, game.tricks, game.rules)
    if not trick.round_is_complete(players):
        return game
    return game if hands[trick.opener] and trick.opener_decides(players, game.rules) else _end_trick(game)


def _check_legal(game: Game, move: Move) -> None:
    legal = game.legal_moves
    if move in legal:
        return
    if game.finished:
        raise GameOver(move, legal)
    if move == GATA:
        raise NothingToDecide(move, legal)
    if move not in game.hands[game.seat_on_turn]:
        raise CardNotHeld(move, legal)
    raise CannotContinue(move, legal, game.trick.taking_ranks(game.players, game.rules))


def _end_trick(game: Game) -> Game:
    """End the trick: the holder's side takes it, everyone draws, and the holder opens the next one."""
    holder, players = game.trick.holder, game.players
    drawn = game.stock[: len(game.trick.cards)]
    hands = tuple(
        in_order(hand + share_of(drawn, seat, holder, players)) for seat, hand in enumerate(game.hands)
    )
    points = list(game.points)
    points[game.side_of(holder)] += game.trick.points + (game.rules.last_trick and not any(hands))
    return Game(
        opener=game.opener,
        deck=game.deck,
        dealt=game.dealt + len(drawn),
        hands=hands,
        points=tuple(points),
        trick=Trick.opened_by(holder),
        tricks=(*game.tricks, game.trick),
        rules=game.rules,
    )
