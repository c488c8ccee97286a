"""The `septica` command with the home-made piece that $WITHOUT names switched off.

A supervisor's children import this module too, so the piece is off in them as well.
"""

import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))
os.environ["DJANGO_SETTINGS_MODULE"] = "septica_server.settings"

import django

django.setup()

from games.storage import move_cache  # noqa: E402
from septica_server.cli import main  # noqa: E402
from septica_server.runtime import cores, match_affinity  # noqa: E402

match os.environ["WITHOUT"]:
    case "move_cache":
        move_cache.MOST_MATCHES = 0
    case "handoff":
        match_affinity.MOST_BYTES = 0
    case "changing_core":
        cores._move_when_crowded = lambda *_: None

if __name__ == "__main__":
    main()
