"""The sentences that explain a move, by the motive that `reasons.py` finds for it.

Stored hints and reviews are translated from their English, so rewording a sentence here leaves the stored
ones in English for those who read neither English nor Romanian.
"""

from typing import NamedTuple

from games.language import Text


class Reason(NamedTuple):
    yours: Text
    """Said to a player who may make the move."""
    experts: Text
    """Said of the expert who would make it."""


# The sentences of these motives say only what a move costs, so a recommendation must add what it buys.
COSTS = {
    "lead a point once",
    "lead a bare point",
    "prolong with a cutter",
    "continue with a cutter",
    "cut over the partner",
    "cut",
    "feed an opponent",
}

WORDING = {
    "collect points": Reason(
        Text("Ends the trick, and your side takes {points}."),
        Text("The expert ends the trick, and takes {points} for the side."),
    ),
    "collect": Reason(
        Text("Ends a trick that your side holds, and keeps your cards."),
        Text("The expert ends a trick that its side holds, and keeps its cards."),
    ),
    "cannot continue": Reason(
        Text("You have no card that can continue."), Text("The expert has no card that can continue.")
    ),
    "give up points": Reason(
        Text("Gives up {points}, but keeps your cards for later."),
        Text("The expert gives up {points}, to keep its cards for later."),
    ),
    "give up": Reason(
        Text("Lets a trick without points go, and keeps your cards."),
        Text("The expert lets a trick without points go, and keeps its cards."),
    ),
    "sure lead": Reason(
        Text("Nobody else has a card that can take this lead."),
        Text("The expert leads a card that nobody else can take."),
    ),
    "lead a cutter": Reason(
        Text("Spends a cutter on the lead; only another cutter can take it."),
        Text("The expert leads a cutter, which only another cutter can take."),
    ),
    "lead a point once": Reason(
        Text("Leads a point, which is lost if an opponent cuts last."),
        Text("The expert leads a point, though an opponent may cut it."),
    ),
    "lead a backed point": Reason(
        Text("Leads a point, and you can continue if it is cut."),
        Text("The expert leads a point, and can continue if it is cut."),
    ),
    "lead a bare point": Reason(
        Text("Leads a point, with no card to continue if it is cut."),
        Text("The expert leads a point, though it cannot continue if that is cut."),
    ),
    "lead the last of a rank": Reason(
        Text("Risks no point, and only a cutter can take it."),
        Text("The expert risks no point, with a lead that only a cutter can take."),
    ),
    "lead a pair": Reason(
        Text("Risks no point, and you have the same rank to continue with."),
        Text("The expert risks no point, and has the same rank to continue with."),
    ),
    "lead a plain card": Reason(
        Text("Opens with a card that is worth no point."),
        Text("The expert opens with a card that is worth no point."),
    ),
    "prolong with a cutter": Reason(
        Text("Spends a cutter to prolong a trick that your side already holds."),
        Text("The expert spends a cutter to prolong a trick that its side holds."),
    ),
    "prolong": Reason(
        Text("Prolongs a trick that your side holds, and makes everyone play again."),
        Text("The expert prolongs its side's trick, and makes everyone play again."),
    ),
    "fight with a cutter": Reason(
        Text("Spends a cutter to fight on for {points}."),
        Text("The expert spends a cutter to fight on for {points}."),
    ),
    "continue with a cutter": Reason(
        Text("Spends a cutter to continue a trick that has no points yet."),
        Text("The expert spends a cutter to continue a trick that has no points yet."),
    ),
    "fight": Reason(
        Text("Continues without spending a cutter, with {points} at stake."),
        Text("The expert continues without spending a cutter, with {points} at stake."),
    ),
    "continue": Reason(
        Text("Continues without spending a cutter, and makes everyone play again."),
        Text("The expert continues without spending a cutter, and makes everyone play again."),
    ),
    "cut over the partner": Reason(
        Text("Spends a cutter on a trick that your partner holds."),
        Text("The expert cuts a trick that its partner holds."),
    ),
    "take from the partner": Reason(
        Text("Takes over from your partner without spending a cutter."),
        Text("The expert takes over from its partner without spending a cutter."),
    ),
    "cut for points": Reason(
        Text("Cuts, with {points} at stake."), Text("The expert cuts, with {points} at stake.")
    ),
    "cut": Reason(
        Text("Spends a cutter on a trick that has no points yet."),
        Text("The expert cuts a trick that has no points yet."),
    ),
    "match for points": Reason(
        Text("Holds the trick with the lead's rank, with {points} at stake."),
        Text("The expert holds the trick with the lead's rank, with {points} at stake."),
    ),
    "match": Reason(
        Text("Holds the trick with the lead's rank, without spending a cutter."),
        Text("The expert holds the trick with the lead's rank, without spending a cutter."),
    ),
    "feed the partner": Reason(
        Text("Adds a point to a trick that your partner holds."),
        Text("The expert adds a point to a trick that its partner holds."),
    ),
    "feed an opponent": Reason(
        Text("Puts a point on a trick that an opponent holds."),
        Text("The expert puts a point on a trick that an opponent holds."),
    ),
    "leave to the partner": Reason(
        Text("Leaves the trick to your partner, and risks no point of yours."),
        Text("The expert leaves the trick to its partner, and risks no point."),
    ),
    "save a taker": Reason(
        Text("Leaves {points} to others, and saves the card that could take the trick."),
        Text("The expert leaves {points} to others, and saves the card that could take the trick."),
    ),
    "break a pair": Reason(
        Text("Gives no point away, but parts with one of your matching cards."),
        Text("The expert parts with one of its matching cards, and gives no point away."),
    ),
    "throw a lone card": Reason(
        Text("Throws a lone card that gives no point away."),
        Text("The expert throws a lone card that gives no point away."),
    ),
}
