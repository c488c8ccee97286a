"""Checks REDIS_URL at start-up. redis-py would fail only at its first use, or ignore part of a bad URL."""

from pathlib import Path
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

_FILES = ("ssl_ca_certs", "ssl_ca_path", "ssl_certfile", "ssl_keyfile")


def checked(url: str) -> str:
    if url and (fault := _fault(url)):
        raise ImproperlyConfigured(f"REDIS_URL {fault}.")
    return url


def _fault(url: str) -> str | None:
    if not url.startswith(("redis://", "rediss://")):
        return "must begin with redis:// or rediss://"
    from redis import ConnectionPool, RedisError, asyncio

    try:
        number = urlsplit(url).path.strip("/")
        _ = urlsplit(url).port
    except ValueError:
        # Python's message would quote a piece of the password.
        return "is not a URL: check its port, and percent-encode its password"
    if number and not number.isdecimal():
        return "must end in the number of a database, such as /0"
    try:
        pool = ConnectionPool.from_url(url)
        # Neither of these connects.
        pool.make_connection()
        asyncio.ConnectionPool.from_url(url).make_connection()  # type: ignore[no-untyped-call]
    except (TypeError, ValueError, AttributeError, RedisError) as error:
        return f"has a parameter that redis-py does not take: {str(error).rstrip('.')}"
    missing = (name for name in _FILES if not Path(pool.connection_kwargs.get(name, ".")).exists())
    return next((f"names a file in {name} that does not exist" for name in missing), None)
