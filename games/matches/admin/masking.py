"""Hides cards from admin pages. Every card that a page shows passes through here.

A page gets the spectator's view. The hands and the stock are added only if `open_cards` is true.
"""

from games.engine.events import MoveMade
from games.engine.view import Names, View, event_view, spectator_view
from games.matches.admin.log_steps import Step


def table_at(step: Step, names: Names, *, open_cards: bool) -> View:
    state = step.state
    table = {**spectator_view(state, names), "secrets": None}
    if open_cards and (game := state.game):
        table["secrets"] = {"hands": game.hands, "stock": game.stock, "deck": game.deck, "salt": state.salt}
    return table


def event_at(step: Step, names: Names, *, open_cards: bool) -> View:
    state, event = step.state, step.entry.event
    view = event_view(step.entry, state.setup.players, None, names, seats=state.seats)
    draws = event.draws if open_cards and isinstance(event, MoveMade) else ()
    last_trick_point = bool(state.game and state.game.finished and state.setup.rules.last_trick)
    return {**view, "drawn": {draw.seat: draw.cards for draw in draws}, "last_trick_point": last_trick_point}
