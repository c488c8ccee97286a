"""What the server needs of Redis: one primary, and a user who may run our commands on our keys and channels.

docs/stores.md gives the same rights as an ACL rule, and a test plays a match under that rule.
"""

import secrets
from typing import TYPE_CHECKING, Any

from games.infrastructure import redis_client

if TYPE_CHECKING:
    from redis import Redis


def unsupported_mode() -> str | None:
    """Return "cluster" or "sentinel" if Redis runs in that mode, or None if not or if it does not answer."""
    return redis_client.ask(_unsupported_mode)


def missing_rights() -> list[str] | None:
    """Return the commands that Redis's user may not run, or None if Redis does not answer."""
    return redis_client.ask(_missing_rights)


def _unsupported_mode(redis: "Redis") -> str | None:
    from redis import ResponseError

    try:
        # Unlike INFO, HELLO needs no right.
        fields: Any = redis.execute_command("HELLO")  # type: ignore[no-untyped-call]
    except ResponseError as error:
        # A cluster refuses the SELECT that opens a connection to any database but 0.
        return "cluster" if "cluster mode" in str(error) else None
    mode: str = fields[fields.index(b"mode") + 1].decode()
    return mode if mode in ("cluster", "sentinel") else None


def _missing_rights(redis: "Redis") -> list[str]:
    """Try each command on temporary keys, and return the names of those that Redis refuses."""
    from redis.exceptions import NoPermissionError

    prefix = redis_client.key(f"check:{secrets.token_hex(8)}")
    text, members, scores, queue = (f"{prefix}:{kind}" for kind in ("text", "set", "zset", "list"))
    channel = redis_client.channel("check")
    commands: list[tuple[Any, ...]] = [
        ("PING",),
        ("TIME",),
        ("EVAL", "return 1", 0),
        ("SET", text, 1, "EX", 1),
        ("INCRBY", text, 1),
        ("MGET", text),
        ("PTTL", text),
        ("SADD", members, 1),
        ("SMEMBERS", members),
        ("SREM", members, 1),
        ("ZADD", scores, 1, 1),
        ("ZCARD", scores),
        ("ZSCORE", scores, 1),
        ("ZRANGEBYSCORE", scores, 0, 1),
        ("ZREM", scores, 1),
        ("ZREMRANGEBYSCORE", scores, 0, 1),
        ("LPUSH", queue, 1),
        ("LTRIM", queue, 0, 1),
        ("LLEN", queue),
        ("BRPOP", queue, 0.01),
        ("DEL", queue),
        # Celery keeps its queues' routing in keys such as this.
        ("EXISTS", "_kombu.binding.septica"),
        *(("EXPIRE", key, 0) for key in (text, members, scores, queue)),
        ("PUBLISH", channel, ""),
        ("PUBSUB NUMSUB", channel),
    ]
    with redis.pipeline(transaction=False) as pipeline:
        for command in commands:
            pipeline.execute_command(*command)  # type: ignore[no-untyped-call]
        answers = pipeline.execute(raise_on_error=False)
    pairs = zip(commands, answers, strict=True)
    refused = {command[0] for command, answer in pairs if isinstance(answer, NoPermissionError)}
    try:
        with redis.pubsub() as subscription:
            subscription.subscribe(channel)
            subscription.get_message(timeout=redis_client.TIMEOUT_SECONDS)
    except NoPermissionError:
        refused.add("SUBSCRIBE")
    return sorted(refused)
