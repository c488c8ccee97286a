"""Links that sign a browser in as one of an app's players, once."""

from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.errors import Denial
from games.infrastructure import sql
from games.integrations.services import TOKEN_LIFETIME
from games.language import Text
from games.models import App, AppLink, Player
from games.players import devices
from games.storage import codes
from games.storage.credentials import digest

DEFAULT_SECONDS = 24 * 3600
MOST_SECONDS = 7 * 24 * 3600
# 31 ** 26 is just over 2 ** 128. So wrong codes need no limit, which stale links at a club would use up.
CODE_LENGTH = 26


class DeadLink(Denial):
    code = "not_found"
    text = Text("This link has been used, has expired or was replaced by a newer one. Ask for a new link.")


def create(player: Player, seconds: int) -> tuple[str, datetime]:
    """Replace the player's link, and return the new one's code and expiry time."""
    code, expires_at = codes.new_code(CODE_LENGTH), timezone.now() + timedelta(seconds=seconds)
    with sql.atomic():
        AppLink.objects.bulk_create(
            [AppLink(player=player, digest=digest(code), expires_at=expires_at)],
            update_conflicts=True,
            unique_fields=["player"],
            update_fields=["digest", "expires_at"],
        )
    return code, expires_at


def player_of(code: str) -> Player:
    link = _valid(code).select_related("player").first()
    if link is None:
        raise DeadLink
    return link.player


def use(code: str, device_name: str) -> tuple[Player, str, datetime]:
    """Use up a link, and return its player with a limited token and that token's expiry time."""
    with sql.atomic():
        player = player_of(code)
        # The player's lock makes a second use, or the player's deletion, wait for this one.
        Player.objects.select_for_update(no_key=True).get(id=player.id)
        deleted, _ = _valid(code).delete()
        if not deleted:
            raise DeadLink
        expires_at = timezone.now() + TOKEN_LIFETIME
        return player, devices.add(player, device_name, expires_at, limited=True), expires_at


def void_all(app: App) -> None:
    AppLink.objects.filter(player__app=app).delete()


def _valid(code: str) -> QuerySet[AppLink]:
    return AppLink.objects.filter(
        digest=digest(codes.read_code(code.rpartition("/")[2])),
        expires_at__gt=timezone.now(),
        player__deleted=False,
        player__app__disabled=False,
    )
