"""The expert of release 1.1, as a player for the arena: `tests.bots.released:choose`."""

import random
import re
import sys
from functools import cache
from importlib import import_module

from games.engine.match import Bot
from tests.support.processes import ROOT
from tests.support.release import checkout

# The copy is kept, so that numba compiles it only once.
FOLDER = ROOT / ".released_cache"


@cache
def _players():
    """Import that release's `bots` package under another name, so that it can play against today's."""
    if not (FOLDER / "released_bots").exists():
        for path in (checkout(FOLDER / "checkout", "1.1") / "bots").rglob("*.py"):
            path.write_text(re.sub(r"(?m)^( *from) bots\b", r"\1 released_bots", path.read_text()))
        (FOLDER / "checkout/bots").rename(FOLDER / "released_bots")
    sys.path.append(str(FOLDER))
    return import_module("released_bots.players")


def choose(match):
    return _players().choose(match, Bot("expert", "expert"), random.getrandbits(63))
