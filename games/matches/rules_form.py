"""Reading a table's rules, wherever a request gives them."""

from typing import Any

from games.engine.rules import CHOICES, DEFAULT_PRESET, PRESETS, NoSuchChoice, Rules, rules_for
from games.engine.table import TABLE_SIZES
from games.http.input.fields import Choice, Flag, Number
from games.http.input.forms import Form, refuse
from games.language import Text

_SIDES = Text("Must divide the {players} players evenly: {choices}.")


class PresetChoice(Form):
    """A named set of rules."""

    preset = Choice(tuple(PRESETS), default=DEFAULT_PRESET)


class HouseRules(PresetChoice):
    """A preset, and the rules in which the table differs from it. `list_rules` explains each."""

    continuing = Choice(CHOICES["continuing"], required=False)
    last_trick = Flag(required=False)
    ties = Choice(CHOICES["ties"], required=False)
    stakes = Flag(required=False)
    sides = Number(2, max(TABLE_SIZES), required=False, help_text="It must divide `players`.")
    eights_cut = Flag(required=False)
    next_opener = Choice(CHOICES["next_opener"], required=False)


def read_rules(fields: dict[str, Any]) -> Rules:
    """Build the `Rules` from a validated body that has `players`, and optionally `rules`."""
    try:
        return rules_for(fields["players"], **fields.get("rules", {}))
    except NoSuchChoice as error:
        # The form has validated each rule separately. Only `sides` can fail here, because it depends on
        # `players`.
        choices = ", ".join(map(str, error.choices))
        refuse(_SIDES.format(players=fields["players"], choices=choices), f"rules.{error.rule}")
