"""Web Push: which changes are pushed to whom, and sending them. A push holds no cards and no names."""

from collections.abc import Callable, Iterator, Mapping
from datetime import timedelta
from functools import partial

import msgspec
from django.conf import settings
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games.engine.match import MatchState
from games.errors import Denial
from games.infrastructure import sql
from games.language import Text, preferred
from games.live import presence
from games.models import Push, PushSubscription
from games.notices import outbox, subscriptions
from games.notices.outbox import OutgoingRequest, Reply
from games.notices.triggers import awaited_player, triggers_between
from games.storage import store
from games.storage.match_update import MatchUpdate

SUBSCRIBED = "subscribed"
"""The roster's flag for the players who take pushes."""
MOST_UNDER_WAY = 100
LOOK_AGAIN = timedelta(seconds=3)

_WORDS = {
    "your_turn": Text("It is your turn."),
    "invitation": Text("You are invited to a match."),
    "match_started": Text("Your match has started."),
}


def plan(before: MatchState, update: MatchUpdate) -> Callable[[], object] | None:
    """One push a subscriber: a turn says more than the start that it came with."""
    if not (subscribers := update.roster.flagged.get(SUBSCRIBED)):
        return None
    state, now = update.state, timezone.now()
    present = [seat.player for seat in state.seats if seat.present]
    kinds = {
        player: trigger.kind
        for trigger in triggers_between(before, state)
        for player in ([trigger.player] if trigger.player else present)
        if player in subscribers and trigger.kind in _WORDS
    }
    rows = [
        Push(player_id=player, type=kind, match_id=state.setup.id, turn=state.turn, at=now, send_at=now)
        for player, kind in kinds.items()
    ]
    return partial(Push.objects.bulk_create, rows) if rows else None


def claim_requests(under_way: Mapping[str, int]) -> Iterator[OutgoingRequest]:
    if not sql.select("SELECT 1 FROM games_push WHERE send_at <= %s LIMIT 1", [timezone.now()]):
        return
    for push in outbox.claim(Push.objects.all(), MOST_UNDER_WAY - under_way.get("push", 0)):
        is_online = presence.online_among([(str(push.match_id), str(push.player_id))])
        if not _is_current(push) or (is_online and push.type == "match_started"):
            _drop(push)
        elif is_online:
            # They may have put the phone away a moment ago, and would then never hear of this turn.
            pause = max(LOOK_AGAIN, (timezone.now() - push.at) / 8)
            _change(push, send_at=timezone.now() + pause)
        else:
            yield from _calls(push)


def _is_current(push: Push) -> bool:
    if timezone.now() - push.at > outbox.RETRY_FOR:
        return False
    try:
        state, player = store.load(str(push.match_id)).state, str(push.player_id)
    except Denial:
        return False
    if state.over:
        return False
    if push.type == "your_turn":
        return (awaited_player(state), state.turn) == (player, push.turn)
    return push.type != "invitation" or player in state.invited


def _calls(push: Push) -> list[OutgoingRequest]:
    subscribed = PushSubscription.objects.filter(player_id=push.player_id, player__blocked=False)
    targets = [each for each in subscribed if subscriptions.service_of(each.endpoint)]
    replies: list[Reply] = []

    def on_reply(target: PushSubscription, reply: Reply) -> None:
        if reply.status in (404, 410):
            with sql.atomic():
                PushSubscription.objects.filter(endpoint=target.endpoint).delete()
        replies.append(reply)
        if len(replies) < len(targets):
            return
        # Once any device has it, the player knows.
        if not any(each.accepted for each in replies) and any(map(_may_pass, replies)):
            _change(push, attempts=F("attempts") + 1, send_at=outbox.next_attempt(push.attempts + 1))
        else:
            _drop(push)

    if not targets:
        _drop(push)
    return [
        OutgoingRequest("push", each.endpoint, *_sealed(push, each), partial(on_reply, each))
        for each in targets
    ]


def _may_pass(reply: Reply) -> bool:
    return reply.status is None or reply.status == 429 or reply.status >= 500


def _sealed(push: Push, target: PushSubscription) -> tuple[dict[str, str], bytes]:
    from pywebpush import WebPusher

    words = _WORDS[push.type].into(preferred(target.language))
    message = msgspec.json.encode(
        {"type": push.type, "match_id": push.match_id, "title": "Șeptică", "body": words}
    )
    browser = WebPusher({"endpoint": target.endpoint, "keys": {"p256dh": target.p256dh, "auth": target.auth}})
    claims = {
        "aud": f"https://{subscriptions.service_of(target.endpoint)}",
        "sub": settings.PUSH_CONTACT,
        "exp": int(timezone.now().timestamp()) + 3600,
    }
    headers = {
        **subscriptions.vapid().sign(claims),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(int(outbox.RETRY_FOR.total_seconds())),
        "Urgency": "high",
        # The service keeps only the newest of a topic for a device that is offline.
        "Topic": push.match_id.hex,
    }
    return headers, browser.encode(message)["body"]


def _change(push: Push, **fields: object) -> None:
    with sql.atomic():
        Push.objects.filter(id=push.id).update(**fields)


def _drop(push: Push) -> None:
    with sql.atomic():
        Push.objects.filter(id=push.id).delete()


def _unsent() -> QuerySet[Push]:
    """Without those that only wait for someone to go offline."""
    return Push.objects.filter(Q(attempts__gt=0) | Q(send_at__lte=timezone.now()))


SOURCE = outbox.Source("push", _unsent, claim_requests)
