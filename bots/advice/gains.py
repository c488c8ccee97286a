"""Says what a recommended move buys, by comparing its playouts with those of the most natural other move."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from bots.advice.reasons import names_only_a_cost
from bots.levels import medium
from bots.levels.situation import Option, Situation
from games.engine.cards import GATA, POINT_RANKS
from games.language import Text

# Smaller differences than these are not mentioned: in the chance of taking the trick, and in mean points.
LEAST_CHANCE: Final = 0.1
LEAST_POINTS: Final = 0.04
# A move is surprising if the medium level's rules of thumb score another this much higher.
SURPRISE: Final = 1.0

# Each sentence follows the one that says what the move does, so it names neither the player nor the expert.
GAINS: Final = {
    "forced": Text("There is no other choice."),
    "points now": Text("That wins more points in this trick."),
    "lead": Text("That gives a better chance of taking the trick and leading the next one."),
    "cutter": Text("That saves a cutter for a richer trick."),
    "point card": Text("That keeps a point card, which has a better chance of winning a point later."),
    "pair": Text("That keeps a pair together, which wins more points later."),
    "no lead": Text("That passes the lead on, and wins more points in later tricks."),
    "points later": Text("The cards that are kept win more points in later tricks."),
    "game": Text("It still wins the game more often than the other moves."),
    "no worse": Text("No other move has a better chance of winning the game."),
}


class Prospects(NamedTuple):
    """What a move leads to for its side, on average over the playouts."""

    takes_trick: float
    points_now: float
    """The side's points once this trick has ended."""
    points_later: float
    """The points that it takes in later tricks."""


def gain(at: Situation, best: Option, prospects: Mapping[Option, Prospects], ahead: bool) -> Text | None:
    """Return what `best` buys, or None if it needs no defence. `ahead` says that it wins the most games."""
    # Where 7s and 8s both cut, they are the same move.
    others = [option for option in at.moves if option != best and not {option, best} <= set(at.cutting)]
    if not others:
        return GAINS["forced"] if names_only_a_cost(at, best) else None
    usual = max(others, key=lambda option: medium.value(at, option))
    if medium.value(at, usual) < medium.value(at, best) + SURPRISE and not names_only_a_cost(at, best):
        return None
    more = Prospects(*(own - other for own, other in zip(prospects[best], prospects[usual], strict=True)))
    if more.points_now >= max(LEAST_POINTS, more.points_later):
        return GAINS["points now"]
    if more.takes_trick >= LEAST_CHANCE:
        return GAINS["lead"]
    if more.points_later >= LEAST_POINTS:
        return GAINS[_what_is_kept(at, best, usual, more)]
    return GAINS["game" if ahead else "no worse"]


def _what_is_kept(at: Situation, best: Option, usual: Option, more: Prospects) -> str:
    if usual in at.cutting:
        return "cutter"
    if usual in POINT_RANKS:
        return "point card"
    if usual != GATA and at.hand.count(usual) > max(1, at.hand.count(best)):
        return "pair"
    return "no lead" if more.takes_trick <= -LEAST_CHANCE else "points later"
