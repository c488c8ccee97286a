"""Hints, game reviews, and the luck of a deal.

A worker rates only one position in each task, so a computer's move never waits for a whole review.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from itertools import accumulate, islice
from typing import Any

from django.db import transaction
from django.utils import timezone

from games.engine.apply import apply
from games.engine.cards import Move
from games.engine.events import MoveMade
from games.engine.game import Game
from games.engine.match import MatchState
from games.engine.seating import own_seat
from games.engine.turns import check_turn
from games.engine.view import View, view
from games.errors import (
    GameNotFinished,
    HintsUnavailable,
    NoHintsInTournament,
    NoHintsWhenRated,
    NoReviewWhileRated,
)
from games.infrastructure import sql
from games.limits import rates
from games.matches import selectors
from games.models import Advice, Damage
from games.signals import advice_wanted
from games.storage import store

# Asking again after this long queues the work again, in case its task was lost.
LOST_AFTER = timedelta(seconds=5)


@dataclass(frozen=True)
class Position:
    """A position for the expert to rate, as the asking player saw it.

    `index` is its place in `Advice.positions`. In a review, `move` is what the player then played, and `seq`
    is the number of that move's event.
    """

    index: int
    match: View
    seq: int | None = None
    move: Move | None = None


def hint(player: str, match_id: str, turn: int) -> Advice:
    """Return the hint for this turn, and queue it if it is new. It has ratings only once it is `done`."""
    state = selectors.match(match_id, player).state
    own_seat(state, player)
    if state.setup.rated:
        raise NoHintsWhenRated
    if state.setup.tournament:
        raise NoHintsInTournament
    if len(state.people) > 1:
        raise HintsUnavailable
    return _get_or_queue(player, match_id, check_turn(state, player, turn), "hint", turn)


def review(player: str, match_id: str, game: int | None) -> Advice:
    """Return the review of a game, and queue it if it is new. `game` defaults to the last finished one."""
    return _about_finished_game(player, match_id, "review", game)


def luck(player: str, match_id: str, game: int | None) -> Advice:
    """Return the luck of a game's deal, and queue it if it is new. It has chances only once it is `done`."""
    return _about_finished_game(player, match_id, "luck", game)


def is_ready(review: Advice, luck: Advice) -> bool:
    """Return whether a review can be given. One that was made long ago does not wait for the deal's luck."""
    return review.done and (luck.done or timezone.now() - review.queued_at >= LOST_AFTER)


def _about_finished_game(player: str, match_id: str, kind: str, game: int | None) -> Advice:
    state = selectors.match(match_id, player).state
    seat, game = own_seat(state, player), game or max(1, len(state.results))
    if state.setup.rated and not state.over:
        raise NoReviewWhileRated
    if game > len(state.results):
        raise GameNotFinished(game)
    # The luck of a deal is the same for every seat, so it is stored once, under seat 0.
    advice = _get_or_queue(player, match_id, 0 if kind == "luck" else seat, kind, game)
    # A worker that cannot read the log flags the match as damaged, and never finishes the review. Auditing
    # the log here raises MatchDamaged, so that the client stops waiting.
    if not advice.done and Damage.objects.filter(match_id=match_id).exists():
        store.audited_log(state.setup, state.seq)
    return advice


def deal_to_judge(advice_id: int) -> Game | None:
    """Return the game as it was dealt, if this advice is the luck of a deal and is not done yet."""
    advice = Advice.objects.filter(id=advice_id, kind="luck", done=False).first()
    if advice is None:
        return None
    current = store.load(str(advice.match_id)).state
    log = store.audited_log(current.setup, current.seq)
    states = accumulate(log, apply, initial=MatchState.empty(current.setup))
    return next(state.game for state in states if state.game and state.game_number == advice.number)


def store_luck(advice_id: int, chances: list[float]) -> None:
    Advice.objects.filter(id=advice_id).update(positions=[{"deal_chances": chances}], done=True)


def next_position(advice_id: int) -> Position | None:
    """Return the next position to rate.

    If none is left, return None, after marking a review as done or deleting a hint.
    """
    advice = Advice.objects.filter(id=advice_id, done=False).first()
    if advice is None:
        return None
    state = store.load(str(advice.match_id)).state
    positions = _hint_position(state, advice) if advice.kind == "hint" else _review_positions(state, advice)
    position = next(islice(positions, len(advice.positions), None), None)
    if position is None:
        with sql.atomic():
            row = Advice.objects.filter(id=advice_id, done=False)
            # A hint whose turn has passed can no longer be asked for.
            row.delete() if advice.kind == "hint" else row.update(done=True)
    return position


def store_ratings(advice_id: int, position: Position, ratings: list[dict[str, Any]]) -> None:
    """Store one position's ratings, unless another task already has, and queue a review's next position."""
    with sql.atomic():
        advice = Advice.objects.select_for_update().filter(id=advice_id).first()
        if advice is None or len(advice.positions) != position.index:
            return
        turn = position.match["turn"]["number"]
        advice.positions.append(
            {"turn": turn, "seq": position.seq, "move": position.move, "ratings": ratings}
        )
        advice.done = advice.kind == "hint"
        advice.queued_at = timezone.now()
        advice.save()
        if not advice.done:
            _queue_after_commit(advice)


def _get_or_queue(player: str, match_id: str, seat: int, kind: str, number: int) -> Advice:
    """Return the stored advice. Queue its task if the advice is new, or if the task seems to be lost."""
    which: dict[str, Any] = {"match_id": match_id, "seat": seat, "kind": kind, "number": number}
    advice, now = Advice.objects.filter(**which).first(), timezone.now()
    if advice and (advice.done or now - advice.queued_at < LOST_AFTER):
        return advice
    # The luck of a deal needs no limit: it is one short task for each game that has been played.
    if advice is None and kind != "luck":
        rates.spend("advice", player)
    with sql.atomic():
        advice, _ = Advice.objects.update_or_create(**which, defaults={"queued_at": now})
        _queue_after_commit(advice)
    return advice


def _queue_after_commit(advice: Advice) -> None:
    transaction.on_commit(lambda: advice_wanted.send_robust(Advice, advice_id=advice.id))


def _hint_position(state: MatchState, advice: Advice) -> Iterator[Position]:
    """Yield the current position, unless the turn that the hint was asked for has passed."""
    if state.turn == advice.number and state.seat_on_turn == advice.seat:
        yield Position(0, view(state, advice.seat, {}))


def _review_positions(current: MatchState, advice: Advice) -> Iterator[Position]:
    """Yield each position of the game in which the player moved and had more than one legal move."""
    state, index = MatchState.empty(current.setup), 0
    # The log is audited only once, by the task that rates the first position.
    log = (
        store.entries(current.setup.id) if advice.positions else store.audited_log(current.setup, current.seq)
    )
    for entry in log:
        event = entry.event
        own = isinstance(event, MoveMade) and (event.seat, event.by) == (advice.seat, "player")
        if isinstance(event, MoveMade) and own and state.game_number == advice.number:
            seen: View = view(state, advice.seat, {})
            if len(seen["you"]["legal_moves"]) > 1:
                yield Position(index, seen, entry.seq, event.move)
                index += 1
        state = apply(state, entry)
        if state.game_number > advice.number:
            return
