"""Setting the table for a step: the match as it stands at the learner's first turn."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.engine import commands
from games.engine.apply import step as apply_command
from games.engine.cards import GATA, Move
from games.engine.events import Entry
from games.engine.game import Game
from games.engine.match import MatchState, Seat
from games.engine.offline import EPOCH, dealt, moved
from games.tutorial.script import Step

PLAYERS = tuple(f"00000000-0000-0000-0000-00000000000{number}" for number in range(1, 5))


@dataclass(frozen=True, slots=True)
class Position:
    state: MatchState
    log: list[Entry]

    @property
    def game(self) -> Game:
        assert self.state.game is not None
        return self.state.game

    def after(self, moves: Iterable[Move]) -> "Position":
        state, log = self.state, list(self.log)
        for move in moves:
            state, entries = moved(state, move)
            log += entries
        return Position(state, log)


def staged(step: Step) -> Position:
    players, deck = len(step.hands), step.deck
    seats = tuple(Seat(player) for player in PLAYERS[:players])
    if step.second_game:
        first = _fast_forward(Position(*dealt(seats, (step.opener - 1) % players, deck)), tricks=len(deck))
        state, entries = apply_command(first.state, commands.Deal(deck, first.state.salt, step.opener), EPOCH)
        position = Position(state, first.log + entries)
    else:
        position = Position(*dealt(seats, step.opener, deck))
    return _fast_forward(position, step.tricks_played).after(step.opening.split())


def _fast_forward(position: Position, tricks: int) -> Position:
    """Play on until `tricks` tricks are finished, or the game is.

    Everyone plays the card that they have held longest and never continues, so the deck alone decides the
    result.
    """
    while not (game := position.game).finished and len(game.tricks) < tricks:
        move = GATA if game.deciding else min(game.legal_moves, key=game.deck.index)
        position = position.after([move])
    return position
