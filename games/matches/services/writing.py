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
from games.models import CODE_LENGTH, Match
from games.signals import match_changed
from games.storage import codes, rosters, sql, store
from games.storage.excerpt import Excerpt, may_watch
from games.storage.memory import NO_PROOF, Proof

CONSEQUENCES: list[Callable[[MatchState, Excerpt], Callable[[], object] | None]] = []
"""Other features' part in a change. Each is shown the state before and the change, and gives what it wants
written in the same transaction, if anything."""

_chance = secrets.SystemRandom()


def execute(match_id: str, *commands: Command, current: Excerpt | None = None) -> Excerpt:
    """Decide without a lock, since a match seldom has two writers. If it had, decide again under one.

    `current` is the match, if the caller has just loaded it.
    """
    return attempt(current or store.load(match_id), commands) or _execute_locked(match_id, *commands)


def _execute_locked(match_id: str, *commands: Command) -> Excerpt:
    with sql.atomic():
        store.lock(match_id)
        excerpt = attempt(store.load(match_id), commands)
    if excerpt is None:
        raise CorruptLog(f"the row of match {match_id} disagrees with itself: run `septica verify`")
    return excerpt


def open_match(setup: Setup, first: Open, *commands: Command) -> Excerpt:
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


def attempt(current: Excerpt, commands: Sequence[Command], proof: Proof = NO_PROOF) -> Excerpt | None:
    """None if another change came first, or if `proof` does not hold. Nothing is stored then."""
    before = current.state
    # A move can be authenticated just before its player is deleted, and would take the seat back.
    if any(isinstance(command, Play) and command.player in current.roster.barred for command in commands):
        raise PlayerGone
    # The time is read after the state, so a log's times never run backwards on one machine.
    state, entries = _run(before, commands, timezone.now())
    excerpt = Excerpt(state, rosters.roster([state], entries, current.roster), entries)
    if entries:
        also = [write for plan in CONSEQUENCES if (write := plan(before, excerpt))]
        if not store.append(before, state, entries, also, proof):
            return None
        if state.setup.rated and state.over:
            # What the match did to ratings is known only now.
            excerpt = replace(excerpt, roster=rosters.roster([state], entries, excerpt.roster))
        transaction.on_commit(lambda: match_changed.send_robust(Match, before=before, excerpt=excerpt))
    return excerpt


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
