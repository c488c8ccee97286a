"""`expert/expert` with one part taken out, as players for the arena: `tests.bots.ablations:NAME`."""

import random
from unittest.mock import patch

import numpy as np

from bots import players
from bots.levels.expert import belief, endgame, race, search
from games.engine.match import Bot

_replayed = belief._replayed


def _without(match, owner, part, stand_in):
    with patch.object(owner, part, stand_in):
        return players.choose(match, Bot("expert", "expert"), random.getrandbits(63))


def no_inference(match):
    """Any hidden hand, and any kind of player, stays as likely as before the first move."""

    def unread(*arguments):
        position, likelihood = _replayed(*arguments)
        return position, np.ones_like(likelihood)

    return _without(match, belief, "_replayed", unread)


def no_search(match):
    """The networks' opinion outweighs any playout."""
    return _without(match, race, "PRIOR_DEALS", 10**12)


def no_solver(match):
    return _without(match, endgame, "is_solvable", lambda _: False)


def no_forecast(match):
    """Every playout goes to the end of the game."""
    return _without(match, search, "CARDS_AHEAD", 99)
