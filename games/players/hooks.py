"""Where players' devices plug into the rest of the server."""

from games import registry
from games.models import Device, SignInCode
from games.players import devices


def register() -> None:
    registry.sweeper_jobs.register(devices.forget_expired)
    registry.player_deleted.register(_delete_credentials)
    registry.player_blocked.register(_end_streams)


def _delete_credentials(player: str) -> None:
    devices.revoke(Device.objects.filter(player_id=player))
    SignInCode.objects.filter(player_id=player).delete()


def _end_streams(player: str) -> None:
    devices.end_streams(devices.of_player(player))
