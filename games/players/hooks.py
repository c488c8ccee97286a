"""Where players' devices and bans plug into the rest of the server."""

from games import registry
from games.models import Decision, Device, FormerName, SignInCode
from games.players import devices, services


def register() -> None:
    registry.sweeper_jobs.register(devices.forget_expired)
    registry.sweeper_jobs.register(services.end_expired_bans)
    registry.player_deleted.register(_delete_credentials)
    registry.player_deleted.register(_erase_traces_of_names)
    registry.player_banned.register(_end_streams)


def _delete_credentials(player: str) -> None:
    devices.revoke(Device.objects.filter(player_id=player))
    SignInCode.objects.filter(player_id=player).delete()


def _erase_traces_of_names(player: str) -> None:
    FormerName.objects.filter(player_id=player).delete()
    # The reason for a sanction may quote the name.
    Decision.objects.filter(player_id=player).update(reason="")


def _end_streams(player: str) -> None:
    devices.end_streams(devices.of_player(player))
