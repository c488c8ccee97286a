"""Creates and deletes an app's players, and creates and ends its matches."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

import msgspec
from django.utils import timezone

from games.engine.match import Bot
from games.errors import Denial, IdempotencyConflict
from games.infrastructure import locks, sql
from games.integrations import notices, selectors
from games.language import Language, Text
from games.limits import rates
from games.matches.services import organising, player_locks
from games.matches.services.seating import Order
from games.matches.services.writing import new_setup
from games.models import App, AppIdempotencyKey, Player
from games.players import devices, naming
from games.players import services as players
from games.storage import store
from games.storage.match_update import MatchUpdate

TOKEN_LIFETIME = timedelta(days=1)


class NoSuchUser(Denial):
    code = "not_found"
    text = Text("The app has no player with this external id.")


class NotTheOrganiser(Denial):
    code = "forbidden"
    text = Text("An app can end only a match that it made, outside a tournament.")


@dataclass(eq=False)
class CannotSeat(Exception):
    seat: int


class KindIsFixed(Exception):
    """An existing player was asked for with another kind."""


def put_player(
    app: App, external_id: str, name: str | None, language: Language, kind: str | None = None
) -> tuple[Player, str, datetime]:
    """Create or find the player, and return them with a new token and its expiry time.

    If `name` is None, or their name is locked, the player keeps it. If it is empty, they get a guest's name.
    """
    with sql.atomic():
        locks.lock_app_request(app.id, external_id)
        player = app.players.select_for_update(no_key=True).filter(external_id=external_id).first()
        chosen = name or players.made_up_name(language)
        if player is None:
            naming.check_allowed(name)
            rates.spend("app_players", str(app.id), behind_lock=True)
            player = Player.objects.create(
                name=chosen, app=app, external_id=external_id, kind=kind or "person"
            )
        elif kind not in (None, player.kind):
            raise KindIsFixed
        elif name is not None and not player.name_locked:
            naming.rename(str(player.id), chosen)
            player.name = chosen
        expires_at = timezone.now() + TOKEN_LIFETIME
        return player, devices.add(player, app.name, expires_at), expires_at


def find_player(app: App, external_id: str) -> Player:
    player = app.players.filter(external_id=external_id).first()
    if player is None:
        raise NoSuchUser
    return player


def delete_player(app: App, external_id: str) -> None:
    players.delete(str(find_player(app, external_id).id))


def create_match(
    app: App, settings: Mapping[str, Any], seats: Sequence[str | Bot | None], key: str | None
) -> MatchUpdate:
    """Make a match. A seat is an external id, a computer or None (open). `key` is the Idempotency-Key."""
    asked = msgspec.json.encode([Order(settings, {}).digest, seats])
    request_digest = hashlib.sha256(asked).hexdigest()
    with sql.atomic():
        if key:
            locks.lock_app_request(app.id, key)
            if earlier := AppIdempotencyKey.objects.filter(app=app, key=key).first():
                if earlier.request_digest != request_digest:
                    raise IdempotencyConflict
                return store.load(str(earlier.match_id))
        ids = _lock_players(app, seats)
        setup = new_setup(**settings, app=str(app.id))
        occupants = [ids[seat] if isinstance(seat, str) else seat for seat in seats]
        update = organising.open_match_for(setup, occupants)
        if setup.check_in_seconds is None:
            for player in ids.values():
                player_locks.check_open_matches(player)
        else:
            # Check-ins count towards no player's limit, so they have one of their own.
            rates.spend("app_check_ins", str(app.id), behind_lock=True)
        notices.keep_readable_for([str(app.id)], setup)
        if key:
            AppIdempotencyKey.objects.create(
                app=app, key=key, request_digest=request_digest, match_id=setup.id
            )
        return update


def end_match(app: App, match_id: str, winner: int | None, note: str | None) -> MatchUpdate:
    setup = selectors.match(app, match_id).state.setup
    if setup.app != str(app.id) or setup.tournament:
        raise NotTheOrganiser
    return organising.end(match_id, winner, note)


def _lock_players(app: App, seats: Sequence[str | Bot | None]) -> dict[str, str]:
    """Lock the players, and return their ids by external id. Locking in order of id prevents deadlocks."""
    wanted = app.players.filter(
        external_id__in=[seat for seat in seats if isinstance(seat, str)], blocked=False
    )
    found = wanted.order_by("id").select_for_update(no_key=True).values_list("external_id", "id")
    ids = {str(external_id): str(player) for external_id, player in found}
    for number, seat in enumerate(seats):
        if isinstance(seat, str) and seat not in ids:
            raise CannotSeat(number)
    return ids
