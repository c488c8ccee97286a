"""A table's rules."""

from typing import Annotated, TypedDict

from games.engine.rules import CHOICES, PRESETS
from games.engine.shapes.kinds import OpenSet


class PresetRulesView(TypedDict):
    """The rules that do not depend on a table's size. `list_rules` explains each."""

    continuing: Annotated[
        str, "After which rounds the opener continues or says gata.", OpenSet(CHOICES["continuing"])
    ]
    last_trick: Annotated[bool, "The last trick is worth 1 more point, which shows in the game's `points`."]
    ties: Annotated[str, "What a shared top score comes to.", OpenSet(CHOICES["ties"])]
    stakes: Annotated[bool, "A game is worth 2 wins with all points, and 3 with every trick."]
    eights_cut: Annotated[bool, "The two 8s of a 30-card deck cut. See `Game.cutting_ranks`."]
    next_opener: Annotated[str, "Who opens the next game.", OpenSet(CHOICES["next_opener"])]


class RulesView(PresetRulesView):
    """Every rule of a table. They hold for the whole match."""

    sides: Annotated[int, "A seat's side is `seat % sides`."]
    preset: Annotated[str | None, "The preset that these rules equal, if any.", OpenSet(tuple(PRESETS))]
