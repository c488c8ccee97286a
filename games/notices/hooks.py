"""Where the inbox and pushes plug into the rest of the server."""

from games import registry
from games.models import Push
from games.notices import activity, inbox, outbox, pushes
from games.signals import match_changed
from games.storage import rosters


def register() -> None:
    match_changed.connect(inbox.on_match_changed)
    match_changed.connect(activity.on_match_changed)
    rosters.register_flag(
        pushes.SUBSCRIBED, "EXISTS (SELECT 1 FROM games_pushsubscription WHERE player_id = p.id)"
    )
    registry.transaction_hooks.register(pushes.prepare_pushes)
    outbox.sources.register(pushes.SOURCE)
    registry.player_deleted.register(_delete_pushes)


def _delete_pushes(player: str) -> None:
    Push.objects.filter(player_id=player).delete()
