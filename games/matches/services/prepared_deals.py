"""Deals the decks that a match's maker prepared."""

import secrets

from games.engine.commands import Deal
from games.engine.match import MatchState


def next_deal(state: MatchState) -> Deal | None:
    """Return the prepared deal for the next game, or None if that game is to be shuffled."""
    setup = state.setup
    if state.game_number >= len(setup.deals):
        return None
    prepared = setup.deals[state.game_number]
    opener = secrets.randbelow(setup.players) if prepared.opener is None else prepared.opener
    return Deal(prepared.deck, secrets.token_hex(16), opener)
