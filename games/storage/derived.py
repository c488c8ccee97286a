"""The columns and rows that are computed from a match's state, and stored so that queries can use them."""

from typing import Any

from django.db.models import Model

from games.engine.clock import due
from games.engine.match import MatchState
from games.engine.outcomes import counts_in_stats, outcome_of
from games.engine.table import side_of
from games.models import Invitation, Outcome, Seat
from games.storage import codec

Rows = dict[type[Model], list[dict[str, Any]]]


def columns(state: MatchState) -> dict[str, Any]:
    """Return the derived columns of the match's own row."""
    owed = due(state)
    return {
        "status": state.status,
        "seq": state.seq,
        "turn": state.turn,
        "changed_at": state.since,
        "duty": owed.duty if owed else "",
        "due_at": owed.at if owed else None,
        "snapshot": codec.encode_snapshot(state),
    }


def rows(state: MatchState) -> Rows:
    """Return the Seat, Outcome and Invitation rows that a match in this state should have."""
    setup, seats, outcomes = state.setup, [], []
    for number, seat in enumerate(state.seats):
        if seat.player is None:
            continue
        outcome = outcome_of(state, number) if counts_in_stats(state) else None
        shared = {"player_id": seat.player, "won": outcome and outcome == "won"}
        is_open = not (state.over or seat.left)
        seats.append({**shared, "number": number, "match_created_at": setup.created_at, "open": is_open})
        if outcome:
            outcomes.append({**shared, "side": side_of(number, setup.players, setup.rules)})
    unanswered = [] if state.over else [player for player in state.invited if player not in state.declined]
    invitations = [{"player_id": player} for player in unanswered]
    return {Seat: seats, Outcome: outcomes, Invitation: invitations}


def changed_rows(before: MatchState, after: MatchState) -> Rows:
    """Return all of the match's new rows, for each model in which any row has changed."""
    if before.seats is after.seats and before.status == after.status and before.declined == after.declined:
        return {}
    old = rows(before)
    return {model: new for model, new in rows(after).items() if new != old[model]}


def write(match_id: str, new: Rows) -> None:
    for model, wanted in new.items():
        model._default_manager.filter(match_id=match_id).delete()
        model._default_manager.bulk_create(model(match_id=match_id, **row) for row in wanted)


def wrong_rows(state: MatchState) -> list[str]:
    """Return the names of the tables whose rows differ from those that this state gives."""
    wrong = []
    for model, wanted in rows(state).items():
        stored = model._default_manager.filter(match_id=state.setup.id).values()
        if sorted(map(_comparable, stored)) != sorted(map(_comparable, wanted)):
            wrong.append(str(model._meta.verbose_name_plural))
    return wrong


def _comparable(row: dict[str, Any]) -> list[tuple[str, str]]:
    return sorted((name, str(value)) for name, value in row.items() if name != "match_id")
