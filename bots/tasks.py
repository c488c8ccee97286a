"""The Celery tasks. A stale or doubled one does nothing, and all thinking is outside any transaction."""

import logging
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

from celery import shared_task
from django.db import InterfaceError, OperationalError
from django.utils import timezone

from bots import players
from bots.advice import rate_moves
from games import metrics
from games.advice import services as advice
from games.engine.cards import Move
from games.errors import MatchDamaged, MatchNotFound
from games.infrastructure import db_connection
from games.infrastructure.threads import drop_dead_connection
from games.matches.services import clocks
from games.server import progress

log = logging.getLogger(__name__)


@shared_task(name="septica.attend")
def attend(match_id: str, turn: int) -> None:
    with _database(), suppress(MatchNotFound, MatchDamaged):
        question = clocks.attend(match_id, turn)
        if question and clocks.computer_move(match_id, turn, _think(question)) and question.since:
            metrics.BOT_DELAY_SECONDS.observe((timezone.now() - question.since).total_seconds())


@shared_task(name="septica.advise")
def advise(advice_id: int) -> None:
    with _database(), suppress(MatchDamaged):
        if position := advice.next_position(advice_id):
            load_expert()
            # Seeded by the turn, so that a hint and a review of one position agree.
            ratings = rate_moves(position.match, position.match["turn"]["number"])
            advice.store_ratings(advice_id, position, [rating.to_store() for rating in ratings])


@cache
def load_expert() -> None:
    """All of it at once, so that only one task ever waits for that."""
    players.warm_up()


def _think(question: clocks.Question) -> Move:
    legal: list[Move] = list(question.match["you"]["legal_moves"])
    try:
        if question.bot.level == "expert":
            load_expert()
        move = players.choose(question.match, question.bot, secrets.randbits(32))
    except Exception:
        log.exception(
            "%s/%s failed in match %s", question.bot.level, question.bot.style, question.match["id"]
        )
        return legal[0]
    if move not in legal:
        log.error(
            "%s/%s chose an illegal move in match %s",
            question.bot.level,
            question.bot.style,
            question.match["id"],
        )
        return legal[0]
    return move


@contextmanager
def _database() -> Iterator[None]:
    drop_dead_connection()
    try:
        yield
    except (OperationalError, InterfaceError) as error:
        if db_connection.is_lock_timeout(error):
            log.warning("A row is locked, so this task will be queued again: %s", error)
        else:
            log.warning("The database cannot be used, so this task will be queued again: %s", error)
            progress.note_failure("worker")
