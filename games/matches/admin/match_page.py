"""A match's admin page: its current state, and a replay that shows the table and the log at one event."""

from typing import Any

from django.db.models import Q
from django.http import HttpRequest
from django.utils import timezone

from games.engine.events import GameStarted
from games.engine.outcomes import outcome_of
from games.engine.view import Names, spectator_view
from games.matches import selectors
from games.matches.admin import live_hands, masking, picture, wording
from games.matches.admin.log_steps import Step, steps_of
from games.models import App, Match, Player, RatingChange
from games.storage import rosters
from games.storage.match_update import Roster

# The log shows this many events on each side of the current one. Only reactions make a game longer.
LOG_CONTEXT_EVENTS = 100


def context(request: HttpRequest, match: Match) -> dict[str, Any]:
    steps = steps_of(match)
    facts = {
        "match": match,
        "duty": wording.DUTIES.get(match.duty),
        "rules": wording.rules(match.setup.rules),
        "readable": len(steps),
        "damaged": len(steps) < match.seq,
        "flag": getattr(match, "damage", None),
        "overdue": selectors.stuck(timezone.now()).filter(id=match.id).exists(),
        **_origin(match),
        **_rating(match),
    }
    if not steps:
        return facts
    last = steps[-1].state
    roster = rosters.roster([last], [step.entry for step in steps])
    names = _names(roster)
    standing = spectator_view(last, names)
    seats = [
        {
            **seat,
            "name": wording.occupant(seat),
            "outcome": outcome_of(last, seat["seat"]),
            "barred": state.player in roster.barred,
            "wins": last.wins[seat["side"]],
        }
        for seat, state in zip(standing["seats"], last.seats, strict=True)
    ]
    deals = [step.entry.seq for step in steps if isinstance(step.entry.event, GameStarted)]
    results = [*standing["results"], None]
    return {
        **facts,
        "standing": standing,
        "seats": seats,
        "games": [{"at": at, "result": result} for at, result in zip(deals, results, strict=False)],
        **_replay(request, match, steps, names, deals),
    }


def _origin(match: Match) -> dict[str, Any]:
    """Return the template context for the app that made the match, or else for the apps of its players."""
    setup = match.setup
    apps = App.objects.filter(Q(id=setup.app) if setup.app else Q(players__seats__match=match))
    return {"setup": setup, "apps": apps.distinct().order_by("name")}


def _rating(match: Match) -> dict[str, Any]:
    changes = RatingChange.objects.filter(match=match).select_related("player").order_by("-change")
    return {
        "is_rated": match.setup.rated,
        "rating_changes": [(row, row.skill.rating - row.change) for row in changes],
    }


def _replay(
    request: HttpRequest, match: Match, steps: list[Step], names: Names, deals: list[int]
) -> dict[str, Any]:
    at = _position(request.GET.get("at", ""), len(steps))
    step = steps[at - 1]
    game = _game_of(step)
    # This is decided from the events that are shown, because the match may have changed since its row was
    # read.
    live = game == live_hands.game_in_play(steps[-1].state)
    open_cards = not live or live_hands.is_revealed(request, match, game)
    if live and open_cards:
        live_hands.record_view(request, match, game, at)
    nearby = steps[max(0, at - 1 - LOG_CONTEXT_EVENTS) : at + LOG_CONTEXT_EVENTS]
    listed = [each for each in nearby if _game_of(each) == game]
    table = masking.table_at(step, names, open_cards=open_cards)
    return {
        "at": at,
        "live": live,
        "open_cards": open_cards,
        "picture": picture.draw(table, masking.event_at(step, names, open_cards=open_cards)),
        "log": [
            (
                each.entry.seq,
                each.entry.at,
                wording.sentence(masking.event_at(each, names, open_cards=open_cards)),
            )
            for each in listed
        ],
        "navigation": _navigation(at, len(steps), deals),
    }


def game_shown(request: HttpRequest, steps: list[Step]) -> int:
    return _game_of(steps[_position(request.GET.get("at", ""), len(steps)) - 1])


def _names(roster: Roster) -> Names:
    """Return the players' names, including those of banned players, which only operators see."""
    hidden = Player.objects.filter(id__in=roster.barred, deleted=False).values_list("id", "name")
    return {**roster.names, **{str(id): name for id, name in hidden}}


def _game_of(step: Step) -> int:
    """Return the step's game number. Events before the first deal count as part of game 1."""
    return step.state.game_number or 1


def _position(text: str, last: int) -> int:
    try:
        return max(1, min(int(text), last))
    except ValueError:
        return last


def _navigation(at: int, last: int, deals: list[int]) -> list[tuple[str, str, str, int | None]]:
    """Return the links that step through the log, each as (label, symbol, keyboard key, target event)."""
    return [
        ("First event", "|‹", "Home", 1 if at > 1 else None),
        ("Previous deal", "«", "[", max((deal for deal in deals if deal < at), default=None)),
        ("Previous event", "‹", "ArrowLeft", at - 1 if at > 1 else None),
        ("Next event", "›", "ArrowRight", at + 1 if at < last else None),
        ("Next deal", "»", "]", min((deal for deal in deals if deal > at), default=None)),
        ("Last event", "›|", "End", last if at < last else None),
    ]
