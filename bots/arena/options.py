"""Parses a table's size and rules from the command line."""

import json
from typing import Final

from bots.arena.entrants import ArenaError
from games.engine.rules import PRESETS, RULE_NAMES, NoSuchChoice, Rules, UnknownRule, rules_for
from games.engine.table import TABLE_SIZES

RULES_HELP: Final = f"""a preset ({", ".join(PRESETS)}) or a JSON object, such as '{{"last_trick": true}}'"""


def check_size(players: int) -> None:
    if players not in TABLE_SIZES:
        raise ArenaError(f"A table has 2 to 6 players, not {players}.")


def read_rules(text: str, players: int) -> Rules:
    check_size(players)
    try:
        named = json.loads(text) if text.lstrip().startswith("{") else {"preset": text.strip().lower()}
        return rules_for(players, **named)
    except json.JSONDecodeError as error:
        raise ArenaError(f"The rules are not JSON: {error}.") from error
    except UnknownRule as error:
        raise ArenaError(f"Unknown rule {error.rule!r}. The rules are {', '.join(RULE_NAMES)}.") from error
    except NoSuchChoice as error:
        choices = ", ".join(map(json.dumps, error.choices))
        where = f" with {players} players" if error.rule == "sides" else ""
        raise ArenaError(f"{error.rule!r} must be one of {choices}{where}.") from error
