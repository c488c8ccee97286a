"""Where apps plug into the rest of the server."""

from games import registry
from games.integrations import notices, selectors, webhooks
from games.notices import outbox


def register() -> None:
    registry.transaction_hooks.register(notices.prepare_notices)
    registry.match_readers.register(selectors.is_kept_for)
    registry.sweeper_jobs.register(notices.forget_old)
    outbox.sources.register(webhooks.SOURCE)
