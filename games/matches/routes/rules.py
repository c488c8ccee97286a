"""Lists the presets and house rules, with everything that a client needs to build a form for them."""

from typing import Annotated, TypedDict

from rest_framework.request import Request

from games.engine.rules import CHOICES, PRESETS, RULE_NAMES, side_choices, usual_sides
from games.engine.shapes.kinds import OpenSet
from games.engine.shapes.rules import PresetRulesView
from games.engine.table import ALL_TARGETS, TABLE_SIZES, deck_size
from games.engine.view import preset_rules_view
from games.http.operations import Answer, operation
from games.http.views import AnonymousResource
from games.language import Language
from games.matches import rules_wording

_TYPES = {str: "string", bool: "boolean", int: "integer"}


class Explained(TypedDict):
    name: Annotated[str, "In your language."]
    meaning: Annotated[str, "One line."]


class PresetView(Explained):
    """A named set of rules. It fits any table, with the sides that are usual there."""

    id: Annotated[str, OpenSet(tuple(PRESETS))]
    rules: PresetRulesView


class RuleValueView(Explained):
    """One choice for a rule."""

    value: Annotated[str, 'As text, such as `"always"`, `"true"` or `"2"`. A request may send it so.']


class RuleView(Explained):
    """A rule that a table may change."""

    id: Annotated[str, "Its field in `rules`.", OpenSet(RULE_NAMES)]
    type: Annotated[str, "Of its value in a Match.", OpenSet(tuple(_TYPES.values()))]
    values: Annotated[list[RuleValueView], "The default first, except for `sides`: see `tables`."]


class TableSizeView(TypedDict):
    """What a number of players allows."""

    players: int
    sides: Annotated[int, "Unless the rules name another number."]
    possible_sides: list[int]
    deck_size: Annotated[int, "`eights_cut` matters only with 30 cards."]


class RuleCatalogView(TypedDict):
    """Every way to set a table."""

    presets: Annotated[list[PresetView], "The default first."]
    rules: list[RuleView]
    tables: list[TableSizeView]
    targets: Annotated[list[int], "The wins that a match can be played to."]


def _catalog(language: Language) -> RuleCatalogView:
    return {
        "presets": [
            {
                "id": name,
                **_explained(rules_wording.PRESETS[name], language),
                "rules": preset_rules_view(rules),
            }
            for name, rules in PRESETS.items()
        ],
        "rules": [_rule(name, language) for name in RULE_NAMES],
        "tables": [_table(players) for players in TABLE_SIZES],
        "targets": list(ALL_TARGETS),
    }


def _rule(name: str, language: Language) -> RuleView:
    choices = TABLE_SIZES if name == "sides" else CHOICES[name]
    values: list[RuleValueView] = [
        {"value": str(value).lower(), **_explained(rules_wording.of_value(name, value), language)}
        for value in choices
    ]
    explained = _explained(rules_wording.RULES[name], language)
    return {"id": name, **explained, "type": _TYPES[type(choices[0])], "values": values}


def _table(players: int) -> TableSizeView:
    return {
        "players": players,
        "sides": usual_sides(players),
        "possible_sides": list(side_choices(players)),
        "deck_size": deck_size(players),
    }


def _explained(words: rules_wording.Words, language: Language) -> Explained:
    return {"name": words.name.into(language), "meaning": words.meaning.into(language)}


class RuleList(AnonymousResource):
    @operation(
        "list_rules",
        "The presets and house rules",
        tag="matches",
        translated=True,
        answers={200: Answer("All of them.", _catalog("en"))},
    )
    def get(self, request: Request) -> RuleCatalogView:
        """What `rules` can hold when a match is made. A rule that is named there overrides the preset."""
        return _catalog(self.language)
