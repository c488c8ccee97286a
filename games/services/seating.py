"""Making a match, and sitting down at or getting up from one."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass

import msgspec
from django.conf import settings

from games import selectors, sql
from games.engine.commands import Join, Leave, Open, React, Start
from games.engine.match import Bot, Seat, Visibility
from games.errors import IdempotencyConflict, LimitReached
from games.limits import rates
from games.models import IdempotencyKey
from games.page import Page
from games.services import players
from games.services.writing import execute, new_setup, open_match

DEFAULT_TURN_SECONDS = 60


@dataclass(frozen=True)
class Order:
    """A new match as its maker asks for it. `bots` is by seat, and leaves at least one seat free."""

    players: int
    target: int
    bots: Mapping[int, Bot]
    visibility: Visibility
    turn_seconds: int | None


def create(player: str, order: Order, key: str | None = None) -> Page:
    digest = hashlib.sha256(
        msgspec.json.encode(msgspec.to_builtins(order, str_keys=True), order="sorted")
    ).hexdigest()
    with sql.atomic():
        players.lock_for_seating(player)
        if key and (earlier := IdempotencyKey.objects.filter(player_id=player, key=key).first()):
            if earlier.request_digest != digest:
                raise IdempotencyConflict
            return selectors.match(str(earlier.match_id), player)
        seats = [Seat(bot=order.bots.get(number)) for number in range(order.players)]
        seats[seats.index(Seat())] = Seat(player)
        setup = new_setup(order.players, order.target, order.visibility, order.turn_seconds)
        page = open_match(setup, Open(tuple(seats)))
        players.check_open_matches(player)
        if key:
            IdempotencyKey.objects.create(player_id=player, key=key, request_digest=digest, match_id=setup.id)
        return page


def join(player: str, code: str, seat: int | None = None) -> Page:
    return sit(player, selectors.id_by_code(code), Join(player, seat))


def sit(player: str, match_id: str, command: Join) -> Page:
    with sql.atomic():
        players.lock_for_seating(player)
        page = execute(match_id, command)
        if page.entries:
            players.check_open_matches(player)
            if page.state.status == "waiting":
                _check_room_in_log(page)
        return page


def start(player: str, match_id: str, bot: Bot) -> Page:
    return execute(match_id, Start(player, bot))


def leave(player: str, match_id: str) -> Page:
    rates.spend("departures", f"{player}:{match_id}")
    return execute(match_id, Leave(player))


def react(player: str, match_id: str, reaction: str) -> Page:
    rates.spend("reactions", player)
    _check_room_in_log(selectors.match(match_id, player))
    return execute(match_id, React(player, reaction))


def _check_room_in_log(page: Page) -> None:
    """Play ends by itself; chatter does not, and `?at=` has to replay all of it."""
    if settings.RATE_LIMITS and page.state.seq - page.state.turn >= settings.MAX_CHATTER:
        raise LimitReached("chatter", 60)
