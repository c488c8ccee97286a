"""Tables with house rules, for tests."""

from games.engine.rules import CHOICES, rules_for, side_choices


def random_rules(players, chance):
    named = {rule: chance.choice(values) for rule, values in CHOICES.items()}
    return rules_for(players, sides=chance.choice(side_choices(players)), **named)
