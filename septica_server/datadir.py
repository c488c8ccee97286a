"""The embedded server's data directory: its database and its secret key."""

import os
import secrets
import tempfile
from contextlib import suppress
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
        # Linked into place, so that neither a crash nor a second process can leave half a key. Mode 600.
        with tempfile.NamedTemporaryFile("w", dir=key.parent) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, key)
    except OSError as error:
        raise ImproperlyConfigured(f"SEPTICA_DATA_DIR ({key.parent}) cannot be used: {error}") from error


def secret_key() -> str:
    if given := environment.text("SEPTICA_SECRET_KEY"):
        return given
    if environment.text("DATABASE_URL"):
        raise ImproperlyConfigured("Set SEPTICA_SECRET_KEY: with DATABASE_URL, all processes must share one.")
    key = data_dir() / "secret_key"
    # Only commands that store and sign nothing run without a data directory.
    return key.read_text().strip() if key.exists() else secrets.token_urlsafe(50)
