"""The one path by which a match changes: read, decide, append if nothing came between, announce."""

import secrets
import uuid
from collections.abc import Sequence
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from games import sql, store
from games.engine.apply import step
from games.engine.audit import CorruptLog
from games.engine.commands import Command, Deal, Open, Play
from games.engine.deck import shuffled
from games.engine.events import Entry
from games.engine.match import MatchState, Setup, Visibility
from games.engine.refusals import NotSeated
from games.errors import MatchNotFound, PlayerGone
from games.models import CODE_LENGTH, Match
from games.page import Page
from games.signals import match_changed

# No 0, O, 1, I or L: codes are read aloud and typed from a screen.
CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"

_chance = secrets.SystemRandom()


def execute(match_id: str, *commands: Command, current: Page | None = None) -> Page:
    """Decide without a lock, since a match seldom has two writers. If it had, decide again under one.

    `current` is the match, if the caller has just loaded it.
    """
    return _attempt(current or store.load(match_id), commands) or _execute_locked(match_id, *commands)


def _execute_locked(match_id: str, *commands: Command) -> Page:
    with sql.atomic():
        store.lock(match_id)
        page = _attempt(store.load(match_id), commands)
    if page is None:
        raise CorruptLog(f"the row of match {match_id} disagrees with itself: run `septica verify`")
    return page


def open_match(setup: Setup, first: Open, *commands: Command) -> Page:
    with sql.atomic():
        store.create(MatchState.empty(setup))
        return execute(setup.id, first, *commands)


def new_setup(players: int, target: int, visibility: Visibility, turn_seconds: int | None) -> Setup:
    while True:
        code = "".join(_chance.choices(CODE_ALPHABET, k=CODE_LENGTH))
        if not Match.objects.filter(code=code).exists():
            return Setup(str(uuid.uuid4()), code, timezone.now(), players, target, visibility, turn_seconds)


def _attempt(current: Page, commands: Sequence[Command]) -> Page | None:
    """None if another change came first. Nothing is stored then."""
    before = current.state
    # A move can be authenticated just before its player is deleted, and would take the seat back.
    if any(isinstance(command, Play) and command.player in current.roster.barred for command in commands):
        raise PlayerGone
    # The time is read after the state, so a log's times never run backwards on one machine.
    state, entries = _run(before, commands, timezone.now())
    page = Page(state, store.roster([state], entries, current.roster), entries)
    if entries:
        if not store.append(before, state, entries):
            return None
        transaction.on_commit(lambda: match_changed.send_robust(Match, before=before, page=page))
    return page


def _run(state: MatchState, commands: Sequence[Command], now: datetime) -> tuple[MatchState, list[Entry]]:
    entries: list[Entry] = []
    for command in commands:
        try:
            state, new = step(state, command, now)
        except NotSeated:
            if state.setup.visibility == "private":
                raise MatchNotFound from None
            raise
        entries += new
        if state.needs_deal:
            state, new = step(state, _deal(state.setup.players), now)
            entries += new
    return state, entries


def _deal(players: int) -> Deal:
    return Deal(shuffled(players, _chance), secrets.token_hex(16), _chance.randrange(players))
