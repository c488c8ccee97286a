"""The one path by which a match changes.

Load the match, let the engine decide the commands, append the events unless another change came first, and
announce them after the commit.
"""

import secrets
import uuid
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils import timezone

from games import registry
from games.engine.apply import step
from games.engine.audit import CorruptLog
from games.engine.commands import Command, Deal, Open, Play
from games.engine.deck import shuffled
from games.engine.events import Entry
from games.engine.match import MatchState, Setup, Visibility
from games.engine.refusals import NotInvited, NotSeated
from games.errors import MatchNotFound, PlayerGone
from games.infrastructure import sql
from games.models import CODE_LENGTH, Match
from games.signals import match_changed
from games.storage import codes, rosters, store
from games.storage.match_update import MatchUpdate, may_watch

_random = secrets.SystemRandom()


def execute(match_id: str, *commands: Command, current: MatchUpdate | None = None) -> MatchUpdate:
    """Apply commands to a match and store the events. `current` is the match, if it has just been loaded.

    The first try takes no lock, because a match seldom has two writers at once. If another change came
    first, the commands are decided again under the match's lock.
    """
    return _try_to_store(current or store.load(match_id), commands) or _execute_locked(match_id, *commands)


def _execute_locked(match_id: str, *commands: Command) -> MatchUpdate:
    with sql.atomic():
        store.lock(match_id)
        update = _try_to_store(store.load(match_id), commands)
    if update is None:
        raise CorruptLog(f"the row of match {match_id} disagrees with itself: run `septica verify`")
    return update


def open_match(setup: Setup, first: Open, *commands: Command) -> MatchUpdate:
    with sql.atomic():
        store.create(MatchState.empty(setup))
        return execute(setup.id, first, *commands)


def new_setup(
    players: int, target: int, visibility: Visibility, turn_seconds: int | None, **options: Any
) -> Setup:
    return Setup(*_new_id_code_and_time(), players, target, visibility, turn_seconds, **options)


def _new_id_code_and_time() -> tuple[str, str, datetime]:
    while True:
        code = codes.new_code(CODE_LENGTH)
        if not Match.objects.filter(code=code).exists():
            return str(uuid.uuid4()), code, timezone.now()


def _try_to_store(current: MatchUpdate, commands: Sequence[Command]) -> MatchUpdate | None:
    """Decide the commands and store their events. Return None, storing nothing, if another change won."""
    before = current.state
    # A player may be deleted just after their move was authenticated. The move must not take their seat back.
    if any(isinstance(command, Play) and command.player in current.roster.barred for command in commands):
        raise PlayerGone
    # The time is read after the state, so a log's times never run backwards on one machine.
    state, entries = _decide(before, commands, timezone.now())
    update = MatchUpdate(state, rosters.roster([state], entries, current.roster), entries)
    if entries:
        other_writes = [write for hook in registry.transaction_hooks if (write := hook(before, update))]
        if not store.append(before, state, entries, other_writes):
            return None
        if other_writes:
            # The hooks may have written something that the roster shows.
            update = replace(update, roster=rosters.roster([state], entries, update.roster))
        transaction.on_commit(lambda: match_changed.send_robust(Match, before=before, update=update))
    return update


def _decide(state: MatchState, commands: Sequence[Command], now: datetime) -> tuple[MatchState, list[Entry]]:
    entries: list[Entry] = []
    for command in commands:
        try:
            state, new = step(state, command, now)
        except (NotSeated, NotInvited):
            if not may_watch(state, getattr(command, "player", None)):
                raise MatchNotFound from None
            raise
        entries += new
        if state.needs_deal:
            state, new = step(state, _next_deal(state), now)
            entries += new
    return state, entries


def _next_deal(state: MatchState) -> Deal:
    for source in registry.deal_sources:
        if deal := source(state):
            return deal
    players = state.setup.players
    return Deal(shuffled(players, _random), secrets.token_hex(16), _random.randrange(players))
