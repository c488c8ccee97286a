"""Where matches plug into the rest of the server."""

from games import metrics, registry
from games.infrastructure.locks import Lock
from games.matches.services import former_seats, invitation_caps, packing, player_locks, prepared_deals
from games.models import IdempotencyKey
from games.signals import match_changed


def register() -> None:
    match_changed.connect(metrics.count_moves)
    registry.deal_sources.register(prepared_deals.next_deal)
    registry.transaction_hooks.register(former_seats.prepare_former_seats)
    registry.sweeper_jobs.register(packing.pack_some)
    registry.sweeper_jobs.register(invitation_caps.forget_ended)
    registry.transaction_hooks.register(invitation_caps.prepare_answers)
    registry.player_deleted.register(_delete_idempotency_keys)
    registry.player_deleted.register(player_locks.leave_everything, takes=Lock.MATCH)
    registry.player_banned.register(player_locks.leave_everything, takes=Lock.MATCH)


def _delete_idempotency_keys(player: str) -> None:
    IdempotencyKey.objects.filter(player_id=player).delete()
