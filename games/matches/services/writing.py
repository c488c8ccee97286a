"""The one path by which a match changes: read, decide, append if nothing came between, announce."""

import secrets
import uuid
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils import timezone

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
from games.storage.move_cache import NO_PROOF, Proof

CONSEQUENCES: list[Callable[[MatchState, MatchUpdate], Callable[[], object] | None]] = []
"""Other features' part in a change. Each is shown the state before and the change, and gives what it wants
written in the same transaction, if anything."""

_chance = secrets.SystemRandom()


def execute(match_id: str, *commands: Command, current: MatchUpdate | None = None) -> MatchUpdate:
    """Decide without a lock, since a match seldom has two writers. If it had, decide again under one.

    `current` is the match, if the caller has just loaded it.
    """
    return attempt(current or store.load(match_id), commands) or _execute_locked(match_id, *commands)


def _execute_locked(match_id: str, *commands: Command) -> MatchUpdate:
    with sql.atomic():
        store.lock(match_id)
        update = attempt(store.load(match_id), commands)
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
    return Setup(*_identity(), players, target, visibility, turn_seconds, **options)


def setup_like(old: Setup) -> Setup:
    match_id, code, now = _identity()
    return replace(old, id=match_id, code=code, created_at=now)


def _identity() -> tuple[str, str, datetime]:
    while True:
        code = codes.new_code(CODE_LENGTH)
        if not Match.objects.filter(code=code).exists():
            return str(uuid.uuid4()), code, timezone.now()


def attempt(current: MatchUpdate, commands: Sequence[Command], proof: Proof = NO_PROOF) -> MatchUpdate | None:
    """None if another change came first, or if `proof` does not hold. Nothing is stored then."""
    before = current.state
    # A move can be authenticated just before its player is deleted, and would take the seat back.
    if any(isinstance(command, Play) and command.player in current.roster.barred for command in commands):
        raise PlayerGone
    # The time is read after the state, so a log's times never run backwards on one machine.
    state, entries = _run(before, commands, timezone.now())
    update = MatchUpdate(state, rosters.roster([state], entries, current.roster), entries)
    if entries:
        also = [write for plan in CONSEQUENCES if (write := plan(before, update))]
        if not store.append(before, state, entries, also, proof):
            return None
        if state.setup.rated and state.over:
            # What the match did to ratings is known only now.
            update = replace(update, roster=rosters.roster([state], entries, update.roster))
        transaction.on_commit(lambda: match_changed.send_robust(Match, before=before, update=update))
    return update


def _run(state: MatchState, commands: Sequence[Command], now: datetime) -> tuple[MatchState, list[Entry]]:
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
            state, new = step(state, _deal(state.setup.players), now)
            entries += new
    return state, entries


def _deal(players: int) -> Deal:
    return Deal(shuffled(players, _chance), secrets.token_hex(16), _chance.randrange(players))
