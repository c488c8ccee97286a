"""The embedded server's data directory: its database and its secret key."""

import fcntl
import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from septica_server import environment


def data_dir() -> Path:
    return Path(environment.text("SEPTICA_DATA_DIR", "data")).expanduser().resolve()


def prepare_data_dir() -> None:
    """Make the directory and the key on first use. A deployment on PostgreSQL has neither."""
    if environment.text("DATABASE_URL"):
        return
    key = data_dir() / "secret_key"
    try:
        key.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if key.exists():
            return
        # We write a temporary file, which has mode 600, and link it into place. So neither a crash nor a
        # second process can leave half a key.
        with tempfile.NamedTemporaryFile("w", dir=key.parent) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, key)
    except OSError as error:
        raise ImproperlyConfigured(f"SEPTICA_DATA_DIR ({key.parent}) cannot be used: {error}") from error


@contextmanager
def sole_server() -> Iterator[None]:
    """Lock the data directory, or refuse to start if another server has locked it.

    Two servers on one directory would not wake each other's streams. The lock ends with the process.
    """
    if environment.text("DATABASE_URL"):
        yield
        return
    with (data_dir() / "serve.lock").open("a+") as lock:
        lock.seek(0)
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise ImproperlyConfigured(
                f"another server (process {lock.read() or 'unknown'}) is already using {data_dir()}. "
                "Stop it, or give this one its own SEPTICA_DATA_DIR."
            ) from None
        lock.truncate()
        # A full disk must not keep the server from starting and saying so.
        with suppress(OSError):
            os.write(lock.fileno(), b"%d" % os.getpid())
        yield


def secret_key() -> str:
    if given := environment.text("SEPTICA_SECRET_KEY"):
        return given
    if environment.text("DATABASE_URL"):
        raise ImproperlyConfigured("Set SEPTICA_SECRET_KEY: with DATABASE_URL, all processes must share one.")
    key = data_dir() / "secret_key"
    # Only commands that store and sign nothing run without a data directory.
    if not key.exists():
        return secrets.token_urlsafe(50)
    try:
        if stored := key.read_text().strip():
            return stored
    except (OSError, UnicodeError) as error:
        raise ImproperlyConfigured(f"SEPTICA_DATA_DIR: {key} cannot be read: {error}") from error
    raise ImproperlyConfigured(f"SEPTICA_DATA_DIR: {key} is empty. Delete it, and a new one is made.")
