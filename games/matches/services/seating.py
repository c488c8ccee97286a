"""Creates matches, and handles players' commands other than moves, such as joining and leaving."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

import msgspec
from django.conf import settings

from games.engine.commands import Cancel, ChangeSeat, Decline, Join, Kick, Leave, Open, React, Resign, Start
from games.engine.match import Bot, Seat, Setup
from games.errors import IdempotencyConflict, LimitReached, RatedTable
from games.infrastructure import sql
from games.limits import rates
from games.matches import selectors
from games.matches.services import blocking, invitation_caps, inviting, player_locks
from games.matches.services.writing import execute, new_setup, open_match
from games.models import IdempotencyKey
from games.models.matches import SETUP_COLUMNS, options_of
from games.storage.match_update import MatchUpdate

DEFAULT_TURN_SECONDS = 60


@dataclass(frozen=True)
class Order:
    """A request for a new match. `bots` and `invited` are keyed by seat, and leave the creator a seat."""

    settings: Mapping[str, Any]
    """The fields of `Setup` that the creator chooses."""
    bots: Mapping[int, Bot]
    invited: Mapping[int, str] = field(default_factory=dict)

    @property
    def digest(self) -> str:
        """A hash of the request, used to detect an Idempotency-Key that is reused for a different one.

        Optional settings are left out when they have their defaults, so a retry after a server upgrade has
        the same hash.
        """
        setup = Setup("", "", datetime.min.replace(tzinfo=UTC), **self.settings)
        basics = {name: value for name, value in self.settings.items() if name in SETUP_COLUMNS}
        seats = {"bots": self.bots, **({"invited": self.invited} if self.invited else {})}
        asked = msgspec.to_builtins({**basics, **options_of(setup), **seats}, str_keys=True)
        return hashlib.sha256(msgspec.json.encode(asked, order="sorted")).hexdigest()


def create(player: str, order: Order, key: str | None = None) -> MatchUpdate:
    with sql.atomic():
        if order.invited:
            player_locks.lock_all([player, *order.invited.values()])
        player_locks.lock_for_seating(player)
        if key and (earlier := IdempotencyKey.objects.filter(player_id=player, key=key).first()):
            if earlier.request_digest != order.digest:
                raise IdempotencyConflict
            return selectors.match(str(earlier.match_id), player)
        if order.invited:
            inviting.invite(player, list(order.invited.values()))
        setup = new_setup(**order.settings)
        seats = [Seat(bot=order.bots.get(n), invited=order.invited.get(n)) for n in range(setup.players)]
        seats[seats.index(Seat())] = Seat(player)
        update = open_match(setup, Open(tuple(seats)))
        player_locks.check_open_matches(player)
        invitation_caps.record(player, setup.id, list(order.invited.values()))
        if key:
            IdempotencyKey.objects.create(
                player_id=player, key=key, request_digest=order.digest, match_id=setup.id
            )
        return update


def join(player: str, code: str, seat: int | None = None) -> MatchUpdate:
    table = selectors.invitation(code).state
    if table.setup.rated and player not in table.people:
        raise RatedTable
    blocking.check_host_admits(player, table)
    return sit(player, table.setup.id, Join(player, seat))


def sit(player: str, match_id: str, command: Join) -> MatchUpdate:
    with sql.atomic():
        player_locks.lock_for_seating(player)
        update = execute(match_id, command)
        # No limit may keep a player from a check-in, because they would lose the match by it.
        if update.entries and update.state.setup.check_in_seconds is None:
            player_locks.check_open_matches(player)
            if update.state.status == "waiting":
                check_room_in_log(update)
        return update


def start(player: str, match_id: str, bot: Bot) -> MatchUpdate:
    return execute(match_id, Start(player, bot))


def cancel(player: str, match_id: str) -> MatchUpdate:
    return execute(match_id, Cancel(player))


def change_seat(player: str, match_id: str, seat: int) -> MatchUpdate:
    rates.spend("departures", f"{player}:{match_id}")
    current = selectors.match(match_id, player)
    if current.state.setup.rated:
        raise RatedTable
    check_room_in_log(current)
    return execute(match_id, ChangeSeat(player, seat))


def kick(player: str, match_id: str, seat: int) -> MatchUpdate:
    return execute(match_id, Kick(player, seat))


def decline(player: str, match_id: str) -> MatchUpdate:
    return execute(match_id, Decline(player))


def resign(player: str, match_id: str) -> MatchUpdate:
    return execute(match_id, Resign(player))


def leave(player: str, match_id: str) -> MatchUpdate:
    rates.spend("departures", f"{player}:{match_id}")
    return execute(match_id, Leave(player))


def react(player: str, match_id: str, reaction: str) -> MatchUpdate:
    rates.spend("reactions", player)
    check_room_in_log(selectors.match(match_id, player))
    return execute(match_id, React(player, reaction))


def check_room_in_log(update: MatchUpdate) -> None:
    """Raise `LimitReached` if the match has too many events other than moves.

    The rules limit the number of moves, but nothing else limits reactions and seat changes. A request with
    `?at=` has to replay them all.
    """
    if settings.RATE_LIMITS and update.state.seq - update.state.turn >= settings.MAX_CHATTER:
        raise LimitReached("chatter", 60)
