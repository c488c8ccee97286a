"""The `septica` command: Django's management commands with this project's settings."""

import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError

from septica_server.datadir import prepare_data_dir

# These touch no database, so they leave no data directory behind.
STATELESS = {"arena", "replay", "spectacular", "check", "help", "version"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "septica_server.settings")
    words = sys.argv[1:]
    try:
        if words and words[0] not in STATELESS and not {"-h", "--help", "--version"} & set(words):
            prepare_data_dir()
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(f"septica: {error}")
    except OperationalError as error:
        hint = " Check SEPTICA_DATA_DIR, or run `septica migrate`." if "no such table" in str(error) else ""
        sys.exit(f"septica: the database cannot be used: {error}.{hint}")
