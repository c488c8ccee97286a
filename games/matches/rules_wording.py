"""The presets, the rules and their values in words: a name, and a meaning in one line."""

from typing import NamedTuple

from games.language import Text


class Words(NamedTuple):
    name: Text
    meaning: Text


PRESETS = {
    "septica": Words(Text("Șeptică"), Text("The Romanian game.")),
    "sedma": Words(
        Text("Sedma"),
        Text(
            "The Czech and Slovak game, for 2 to 4: the opener may always continue, and the last trick "
            "scores."
        ),
    ),
    "zsirozas": Words(
        Text("Zsírozás"),
        Text("The Hungarian game, for 2 or 4: the last trick breaks a tie, and a sweep counts for more."),
    ),
}

RULES = {
    "continuing": Words(Text("Continuing"), Text("When the opener may continue a trick.")),
    "last_trick": Words(Text("Last trick"), Text("Whether the last trick is worth a point.")),
    "ties": Words(Text("Ties"), Text("What happens when the top score is shared.")),
    "stakes": Words(Text("Stakes"), Text("Whether a game can be worth more than one win.")),
    "sides": Words(Text("Sides"), Text("Into how many sides the players are split.")),
    "eights_cut": Words(Text("Eights"), Text("Whether 8s cut with 3, 5 or 6 players.")),
    "next_opener": Words(Text("Next opener"), Text("Who opens the next game.")),
}

VALUES: dict[tuple[str, object], Words] = {
    ("continuing", "opponent"): Words(
        Text("Over an opponent"), Text("The opener may continue when an opponent holds the trick.")
    ),
    ("continuing", "others"): Words(
        Text("Over anyone else"),
        Text("The opener may continue when anyone else holds the trick, a partner too."),
    ),
    ("continuing", "always"): Words(
        Text("Always"), Text("The opener may continue whoever holds the trick, and says gata to end it.")
    ),
    ("continuing", "never"): Words(Text("Never"), Text("A trick is one card from each player.")),
    ("last_trick", False): Words(Text("No point"), Text("Only 10s and aces score: 8 points in all.")),
    ("last_trick", True): Words(Text("One point"), Text("The last trick is worth a point: 9 in all.")),
    ("ties", "void"): Words(Text("Void"), Text("A tied game counts for nobody.")),
    ("ties", "last_trick"): Words(
        Text("The latest trick wins"), Text("Of the tied sides, the last to take a trick wins.")
    ),
    ("stakes", False): Words(Text("One win a game"), Text("Every game is worth one win.")),
    ("stakes", True): Words(
        Text("Double and triple"), Text("All the points are worth 2 wins, and all the tricks 3.")
    ),
    ("eights_cut", True): Words(Text("8s cut"), Text("In a deck of 30, the two 8s cut as 7s do.")),
    ("eights_cut", False): Words(Text("Only 7s cut"), Text("An 8 is a plain card at every table.")),
    ("next_opener", "rotate"): Words(Text("In turn"), Text("Each game is opened by the next player.")),
    ("next_opener", "winner"): Words(Text("The winner"), Text("The side that won a game opens the next.")),
}

_SIDES = Words(Text("{n} sides"), Text("The players form {n} equal sides, seated in turn."))


def of_value(rule: str, value: object) -> Words:
    return Words(*(text.format(n=value) for text in _SIDES)) if rule == "sides" else VALUES[rule, value]
