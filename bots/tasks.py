"""The Celery tasks. A stale or repeated task does nothing, and a computer thinks outside any transaction."""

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
from games import expert_status, metrics
from games.advice import services as advice
from games.engine.cards import Move
from games.errors import MatchDamaged, MatchNotFound
from games.infrastructure import db_connection
from games.infrastructure.threads import drop_dead_connection
from games.matches.services import clocks
from games.server import progress

log = logging.getLogger(__name__)


@shared_task(name="septica.attend")
def run_due_action(match_id: str, turn: int) -> None:
    """Run the match's due action: a computer's move, a timeout, or the end of a wait."""
    with _database_errors_logged(), suppress(MatchNotFound, MatchDamaged):
        bot_turn = clocks.run_due_action(match_id, turn)
        # An expert's turn is queued again when the warm-up has ended.
        if bot_turn is None or (bot_turn.bot.level == "expert" and expert_status.warming_up_here()):
            return
        if clocks.computer_move(match_id, turn, _choose_move(bot_turn)) and bot_turn.since:
            metrics.BOT_DELAY_SECONDS.observe((timezone.now() - bot_turn.since).total_seconds())


@shared_task(name="septica.advise")
def advise(advice_id: int) -> None:
    """Judge the luck of a deal, or rate the next position of a hint or a review."""
    if expert_status.warming_up_here():
        return
    with _database_errors_logged(), suppress(MatchDamaged):
        if game := advice.deal_to_judge(advice_id):
            load_expert()
            # The import is late because it loads numba.
            from bots.advice.luck import deal_chances

            advice.store_luck(advice_id, deal_chances(game))
        elif position := advice.next_position(advice_id):
            load_expert()
            # The turn is the seed, so that a hint and a review of one position agree.
            ratings = rate_moves(position.match, position.match["turn"]["number"])
            advice.store_ratings(advice_id, position, [rating.to_store() for rating in ratings])


@cache
def load_expert() -> None:
    """Load the expert for every table size at once, so that only one task ever waits for it."""
    players.warm_up()


def _choose_move(bot_turn: clocks.BotTurn) -> Move:
    """Ask the computer for its move. If it fails, play its first legal move, so that the match goes on."""
    legal: list[Move] = list(bot_turn.match["you"]["legal_moves"])
    try:
        if bot_turn.bot.level == "expert":
            load_expert()
        move = players.choose(bot_turn.match, bot_turn.bot, secrets.randbits(32))
    except Exception:
        log.exception(
            "%s/%s failed in match %s", bot_turn.bot.level, bot_turn.bot.style, bot_turn.match["id"]
        )
        return legal[0]
    if move not in legal:
        log.error(
            "%s/%s chose an illegal move in match %s",
            bot_turn.bot.level,
            bot_turn.bot.style,
            bot_turn.match["id"],
        )
        return legal[0]
    return move


@contextmanager
def _database_errors_logged() -> Iterator[None]:
    drop_dead_connection()
    try:
        yield
    except (OperationalError, InterfaceError) as error:
        if db_connection.is_lock_timeout(error):
            log.warning("A row is locked, so this task will be queued again: %s", error)
        else:
            log.warning("The database cannot be used, so this task will be queued again: %s", error)
            progress.note_failure("worker")
