"""The house rules that a table can choose, and the named presets."""

from dataclasses import dataclass, fields, replace
from random import Random
from typing import Any, Final, Literal, get_args

from games.engine.refusals import Refusal

Continuing = Literal["opponent", "others", "always", "never"]
Ties = Literal["void", "last_trick"]
NextOpener = Literal["rotate", "winner"]


@dataclass(frozen=True, slots=True)
class Rules:
    """A table's rules. The defaults are those of Șeptică, and docs/rules.md explains each rule."""

    continuing: Continuing = "opponent"
    last_trick: bool = False
    ties: Ties = "void"
    stakes: bool = False
    sides: int | None = None
    """None means the usual number for the table's size, which lets a preset fit every table."""
    eights_cut: bool = True
    next_opener: NextOpener = "rotate"


DEFAULT_RULES: Final = Rules()
DEFAULT_PRESET: Final = "septica"
PRESETS: Final = {
    DEFAULT_PRESET: DEFAULT_RULES,
    "sedma": Rules(continuing="always", last_trick=True, stakes=True, eights_cut=False, next_opener="winner"),
    "zsirozas": Rules(ties="last_trick", stakes=True, eights_cut=False),
}
_PRESET_NAMES: Final = {rules: name for name, rules in PRESETS.items()}

RULE_NAMES: Final = tuple(field.name for field in fields(Rules))
CHOICES: Final[dict[str, tuple[Any, ...]]] = {
    "continuing": get_args(Continuing),
    "last_trick": (False, True),
    "ties": get_args(Ties),
    "stakes": (False, True),
    "eights_cut": (True, False),
    "next_opener": get_args(NextOpener),
}
"""The allowed values of each rule, with the default first. For `sides`, see `side_choices`."""


@dataclass(eq=False)
class InvalidRules(Refusal):
    rule: str


class UnknownRule(InvalidRules):
    pass


@dataclass(eq=False)
class NoSuchChoice(InvalidRules):
    choices: tuple[Any, ...]


def usual_sides(players: int) -> int:
    return players // 2 if players in (4, 6) else players


def side_choices(players: int) -> tuple[int, ...]:
    return tuple(sides for sides in range(2, players + 1) if players % sides == 0)


def rules_for(players: int, /, preset: str | None = None, **named: Any) -> Rules:
    """Return a preset with the `named` rules changed, or raise `InvalidRules`. None values are ignored."""
    given = {rule: value for rule, value in named.items() if value is not None}
    for rule in named:
        if rule not in RULE_NAMES:
            raise UnknownRule(rule)
    preset = DEFAULT_PRESET if preset is None else preset
    _check("preset", preset, tuple(PRESETS))
    for rule, value in given.items():
        _check(rule, value, side_choices(players) if rule == "sides" else CHOICES[rule])
    # The usual number of sides is always stored as None, so that equal rules compare equal.
    if given.get("sides") == usual_sides(players):
        del given["sides"]
    return replace(PRESETS[preset], **given)


def random_rules(players: int, chance: Random) -> Rules:
    """Return random rules that are valid for this table size. Simulations use it."""
    named = {rule: chance.choice(values) for rule, values in CHOICES.items()}
    return rules_for(players, sides=chance.choice(side_choices(players)), **named)


def preset_of(rules: Rules) -> str | None:
    return _PRESET_NAMES.get(rules)


def _check(rule: str, value: object, choices: tuple[Any, ...]) -> None:
    # The types are compared too, because in Python 1 == True.
    if not any(value == choice and type(value) is type(choice) for choice in choices):
        raise NoSuchChoice(rule, choices)
