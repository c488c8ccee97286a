"""A style is a bias for or against a few habits. Every level adds it to its own score for a move."""

from typing import Final, Literal, get_args

from bots.levels.situation import Option, Situation
from games.engine.cards import GATA, POINT_RANKS
from games.engine.match import Style

Habit = Literal["leads a point", "cuts", "continues", "feeds", "cuts over partner"]

HABITS: Final[tuple[Habit, ...]] = get_args(Habit)

LEANINGS: Final[dict[Style, dict[Habit, float]]] = {
    "cautious": {"leads a point": -1.5, "cuts": -1.25, "continues": -1.25, "feeds": -0.5},
    "balanced": {},
    "aggressive": {"leads a point": 1.5, "cuts": 1.25, "continues": 1.25},
    "team_player": {"feeds": 1.5, "cuts over partner": -3},
    "expert": {},
}


def habit_of(at: Situation, option: Option) -> Habit | None:
    """Return the habit that this option is an example of, if any."""
    if at.phase == "lead":
        return "leads a point" if option in POINT_RANKS else None
    if at.phase == "decide":
        return None if option == GATA or at.we_hold else "continues"
    if option in at.cutting:
        return "cuts over partner" if at.partner_holds else "cuts"
    return "feeds" if at.partner_holds and option in POINT_RANKS else None


def leaning(style: Style, at: Situation, option: Option) -> float:
    """Return the style's bias for or against this option."""
    habit = habit_of(at, option)
    return LEANINGS[style].get(habit, 0) if habit else 0
