"""Decides which changes are pushed to whom, and sends them. A push contains no cards and no names."""

import logging
from collections.abc import Callable, Iterator, Mapping
from datetime import timedelta
from functools import partial
from typing import Literal, get_args
from urllib.parse import urlsplit

import msgspec
from django.conf import settings
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from games import metrics
from games.engine.match import MatchState, TournamentRound
from games.errors import Denial
from games.infrastructure import sql
from games.language import Text, preferred
from games.live import presence
from games.models import Push, PushSubscription
from games.notices import outbox, refusals, subscriptions, vapid
from games.notices.outbox import OutgoingRequest, Reply
from games.notices.triggers import awaited_player, triggers_between
from games.storage import store
from games.storage.match_update import MatchUpdate

log = logging.getLogger(__name__)

SUBSCRIBED = "subscribed"
"""The roster's flag for the players who take pushes."""
BATCH_SIZE = 50
# No more pushes are claimed for a service while it has this many requests in flight.
MAX_IN_FLIGHT_PER_SERVICE = 50
RECHECK_ONLINE_AFTER = timedelta(seconds=3)

Outcome = Literal["accepted", "expired", "refused", "failed"]
"""`expired` means that the subscription has ended. Only a push that `failed` is tried again."""

_MESSAGES = {
    "your_turn": Text("It is your turn."),
    "invitation": Text("You are invited to a match."),
    "match_started": Text("Your match has started."),
}
_ROUND_IS_READY = Text("Round {round} of your tournament is ready. Take your seat.")


def prepare_pushes(before: MatchState, update: MatchUpdate) -> Callable[[], object] | None:
    """Return a function that stores this change's pushes, or None if there are none.

    A subscriber gets at most one. If the match starts with their turn, they are told of the turn.
    """
    if not (subscribers := update.roster.flagged.get(SUBSCRIBED)):
        return None
    state, now = update.state, timezone.now()
    present = [seat.player for seat in state.seats if seat.present]
    kinds = {
        player: trigger.kind
        for trigger in triggers_between(before, state)
        for player in ([trigger.player] if trigger.player else present)
        if player in subscribers and trigger.kind in _MESSAGES
    }
    rows = [
        Push(player_id=player, type=kind, match_id=state.setup.id, turn=state.turn, at=now, send_at=now)
        for player, kind in kinds.items()
    ]
    return partial(Push.objects.bulk_create, rows) if rows else None


def claim_requests(in_flight: Mapping[str, int]) -> Iterator[OutgoingRequest]:
    if not sql.select("SELECT 1 FROM games_push WHERE send_at <= %s LIMIT 1", [timezone.now()]):
        return
    for push in outbox.claim(_not_for_busy_services(in_flight), BATCH_SIZE):
        is_online = presence.online_among([(str(push.match_id), str(push.player_id))])
        state = _state_if_current(push)
        if state is None or (is_online and push.type == "match_started"):
            _delete(push)
        elif is_online:
            # The player may have put the phone away a moment ago, so the push is kept and checked again.
            pause = max(RECHECK_ONLINE_AFTER, (timezone.now() - push.at) / 8)
            _update(push, send_at=timezone.now() + pause)
        else:
            yield from _requests(push, state.setup.tournament)


def _not_for_busy_services(in_flight: Mapping[str, int]) -> QuerySet[Push]:
    """Return all pushes except those for players who have a device at a busy push service.

    A service that hangs therefore delays only its own users.
    """
    pushes = Push.objects.all()
    for service in settings.PUSH_SERVICES:
        if in_flight.get(service, 0) >= MAX_IN_FLIGHT_PER_SERVICE:
            pattern = subscriptions.endpoint_pattern(service)
            at_service = PushSubscription.objects.filter(player=OuterRef("player"), endpoint__regex=pattern)
            pushes = pushes.exclude(Exists(at_service))
    return pushes


def _state_if_current(push: Push) -> MatchState | None:
    """Return the state of the push's match, or None if what the push tells is no longer true."""
    if timezone.now() - push.at > outbox.RETRY_FOR:
        return None
    try:
        state = store.load(str(push.match_id)).state
    except Denial:
        return None
    return state if _is_true(push, state) else None


def _is_true(push: Push, state: MatchState) -> bool:
    player = str(push.player_id)
    if state.over:
        return False
    if push.type == "your_turn":
        return (awaited_player(state), state.turn) == (player, push.turn)
    if push.type == "match_started":
        return any(seat.player == player and not seat.left for seat in state.seats)
    return push.type != "invitation" or (player in state.invited and player not in state.declined)


def _requests(push: Push, tournament: TournamentRound | None) -> list[OutgoingRequest]:
    """Make a request for each of the player's devices. Once all have replied, retry or delete the push."""
    subscribed = PushSubscription.objects.filter(player_id=push.player_id, player__blocked=False)
    targets = [(service, each) for each in subscribed if (service := subscriptions.service_of(each.endpoint))]
    replies: list[Reply] = []

    def on_reply(service: str, endpoint: str, reply: Reply) -> None:
        _report(service, endpoint, reply)
        if _outcome(reply) == "expired":
            with sql.atomic():
                PushSubscription.objects.filter(endpoint=endpoint).delete()
        replies.append(reply)
        if len(replies) == len(targets):
            _retry_or_delete(push, replies)

    if not targets:
        _delete(push)
    return [
        OutgoingRequest(
            service,
            target.endpoint,
            _headers(push, target),
            _encrypted_body(_message(push, tournament, target.language), target),
            partial(on_reply, service, target.endpoint),
        )
        for service, target in targets
    ]


def _outcome(reply: Reply) -> Outcome:
    if reply.accepted:
        return "accepted"
    if reply.status in (404, 410):
        return "expired"
    if reply.status is None or reply.status in (408, 429) or reply.status >= 500:
        return "failed"
    return "refused"


def _report(service: str, endpoint: str, reply: Reply) -> None:
    """Count the reply, and log it if something is wrong."""
    outcome, host = _outcome(reply), subscriptions.host_of(endpoint)
    metrics.PUSHES.labels(service, outcome).inc()
    if outcome == "refused":
        # The rest of the endpoint identifies a device, so it stays out of the log if the service quotes it.
        reason, address = reply.error_body.strip(), urlsplit(endpoint)
        for private in filter(None, (address.query, address.path.rpartition("/")[2])):
            reason = reason.replace(private, "[hidden]")
        log.warning("%s refused a push with %s: %s", host, reply.status, reason or "no reason given")
        refusals.record(service, reply.status or 0, reason)
    elif outcome == "failed":
        log.info("A push to %s failed. %s", host, reply.summary)


def _retry_or_delete(push: Push, replies: list[Reply]) -> None:
    outcomes = {_outcome(reply) for reply in replies}
    # One device is enough for the player to know, so a push that any of them got is not repeated.
    if "failed" in outcomes and "accepted" not in outcomes:
        send_at = outbox.next_attempt(push.attempts + 1, max(reply.retry_after for reply in replies))
        _update(push, attempts=F("attempts") + 1, send_at=send_at)
    else:
        _delete(push)


def _headers(push: Push, target: PushSubscription) -> dict[str, str]:
    return {
        "Authorization": vapid.authorization(subscriptions.host_of(target.endpoint)),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(int(outbox.RETRY_FOR.total_seconds())),
        "Urgency": "high",
        # While a device is offline, the service keeps only the newest push of each topic.
        "Topic": push.match_id.hex,
    }


def _message(push: Push, tournament: TournamentRound | None, language: str) -> bytes:
    words = _MESSAGES[push.type]
    if tournament and push.type == "invitation":
        words = _ROUND_IS_READY.format(round=tournament.round)
    return msgspec.json.encode(
        {
            "type": push.type,
            "match_id": push.match_id,
            "tournament_id": tournament.id if tournament else None,
            "title": "Șeptică",
            "body": words.into(preferred(language)),
        }
    )


def _encrypted_body(message: bytes, target: PushSubscription) -> bytes:
    from pywebpush import WebPusher

    browser = WebPusher({"endpoint": target.endpoint, "keys": {"p256dh": target.p256dh, "auth": target.auth}})
    return bytes(browser.encode(message)["body"])


def _update(push: Push, **fields: object) -> None:
    with sql.atomic():
        Push.objects.filter(id=push.id).update(**fields)


def _delete(push: Push) -> None:
    with sql.atomic():
        Push.objects.filter(id=push.id).delete()


def _unsent() -> QuerySet[Push]:
    """Return the pushes that are due or have failed, but not those that wait for a player to go offline."""
    return Push.objects.filter(Q(attempts__gt=0) | Q(send_at__lte=timezone.now()))


def _on_start() -> None:
    vapid.warn_of_bad_contact()
    # Prometheus sees a counter's first increase only if the counter was there before, at 0.
    for service in settings.PUSH_SERVICES:
        for outcome in get_args(Outcome):
            metrics.PUSHES.labels(service, outcome)


SOURCE = outbox.Source("push", _unsent, claim_requests, on_start=_on_start)
