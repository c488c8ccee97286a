"""Plays one deal several times, with the contender on each side in turn."""

import gc
import random
import time
from dataclasses import dataclass
from functools import cache

from bots.arena.entrants import ALL_SEEING, ArenaError, entrant
from bots.arena.tally import Tally
from bots.levels.situation import Situation, option_of
from bots.levels.styles import habit_of
from games.engine import offline
from games.engine.cards import Move
from games.engine.deck import shuffled
from games.engine.events import Entry
from games.engine.game import Game
from games.engine.match import MatchState, Seat
from games.engine.records import record_of
from games.engine.rules import DEFAULT_RULES, Rules
from games.engine.table import side_count, side_of
from games.engine.view import View, view

Start = tuple[MatchState, list[Entry]]
# A game's opening lasts until this many cards have been played.
OPENING_CARDS = 10


@dataclass(frozen=True, slots=True)
class Contest:
    contender: str
    field: str
    players: int
    games: int
    seed: int = 0
    rules: Rules = DEFAULT_RULES
    recorded: bool = False

    @property
    def sides(self) -> int:
        return side_count(self.players, self.rules)

    @property
    def deals(self) -> int:
        """The number of deals.

        The last may not be played from every side, so that the number of games is exact.
        """
        return -(-self.games // self.sides)


def play_deal(contest: Contest, number: int) -> Tally:
    """Play one deal. The result depends only on the seed and `number`, whichever process plays it."""
    for name in (contest.contender, contest.field):
        warm(name, contest.players, contest.rules)
    start = _dealt(contest.players, contest.rules, f"{contest.seed} deal {number}")
    sides, tally = contest.sides, Tally()
    tally.games = min(sides, contest.games - number * sides)
    winners = [_play(contest, start, side, f"{contest.seed} {number}", tally) for side in range(tally.games)]
    won = sum(winner == side for side, winner in enumerate(winners))
    tally.deals[won, tally.games - winners.count(None)] += 1
    return tally


@cache
def warm(name: str, players: int, rules: Rules = DEFAULT_RULES) -> None:
    """Let a player make one untimed move, so that it can load or compile what it needs."""
    state, _ = _dealt(players, rules, "warm-up")
    _ask(name, view(state, state.seat_on_turn, {}), state.game, 0)
    gc.freeze()  # As in `players.warm_up`.


def _dealt(players: int, rules: Rules, seed: str) -> Start:
    chance = random.Random(seed)
    # Every seat looks like a person's, so that no player can tell from the view whom it faces.
    seats = tuple(Seat(f"00000000-0000-0000-0000-{seat + 1:012}") for seat in range(players))
    # With stakes the match must be long enough for all of them to count.
    target = 10 if rules.stakes else 2
    return offline.dealt(seats, chance.randrange(players), shuffled(players, chance), target, rules)


def _play(contest: Contest, start: Start, side: int, seed: str, tally: Tally) -> int | None:
    state, log = start[0], list(start[1])
    chance = random.Random(f"{seed} moves")
    # A user's function gets no seed. Seeding the random module makes its games repeatable if it uses that.
    random.seed(f"{seed} {side}")
    while (seat := state.seat_on_turn) is not None:
        match, move_seed = view(state, seat, {}), chance.getrandbits(63)
        if side_of(seat, contest.players, contest.rules) == side:
            move = _ask_and_record(contest.contender, match, state.game, move_seed, tally)
        else:
            began = time.process_time()
            move = _ask(contest.field, match, state.game, move_seed)
            tally.field_seconds += time.process_time() - began
            tally.field_moves += 1
        state, entries = offline.moved(state, move)
        log += entries
    if contest.recorded:
        tally.records.append(record_of(state.setup, log))
    return state.results[0].winner


def _ask_and_record(name: str, match: View, game: Game | None, seed: int, tally: Tally) -> Move:
    """Ask the contender for a move, and record its CPU time and its habit in the tally."""
    at = Situation.of(match)
    habits = {option: habit_of(at, option) for option in at.moves}
    began = time.process_time()
    move = _ask(name, match, game, seed)
    seconds = time.process_time() - began
    tally.moves += 1
    tally.seconds += seconds
    if sum(len(trick["cards"]) for trick in at.game["tricks"]) + len(at.trick) < OPENING_CARDS:
        tally.opening_moves += 1
        tally.opening_seconds += seconds
    tally.slowest = max(tally.slowest, seconds)
    if len(possible_habits := set(habits.values())) > 1:
        tally.chances.update(filter(None, possible_habits))
        tally.habits.update(filter(None, [habits[option_of(move)]]))
    return move


def _ask(name: str, match: View, game: Game | None, seed: int) -> Move:
    """Ask a player for a move. Raise `ArenaError` if it fails or returns an illegal move."""
    if name == ALL_SEEING and game:
        # The import is late because it loads numba.
        from bots.arena import all_seeing

        return all_seeing.choose(match, game, seed)
    player, legal = entrant(name), list(match["you"]["legal_moves"])
    try:
        move = player(match, seed)
    except Exception as error:
        raise ArenaError(f"{name} raised {type(error).__name__}: {error}") from error
    if move not in legal:
        raise ArenaError(
            f"{name} returned the illegal move {move!r}. The legal moves were {', '.join(legal)}."
        )
    return move
