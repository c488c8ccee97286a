"""Validates the prepared deals of a new match."""

from typing import Any

from games.engine.cards import GATA, read_move
from games.engine.match import PreparedDeal
from games.engine.records import InvalidRecord, check_deck
from games.engine.shapes import kinds
from games.engine.shapes.records import LONGEST_LIST
from games.engine.table import TABLE_SIZES
from games.http import wording
from games.http.input.fields import Choice, Items, Number, text_of
from games.http.input.forms import Form, refuse
from games.http.problems import printable
from games.language import Text

MOST_DEALS = 20


class CardField(Choice):
    def to_internal_value(self, data: Any) -> str:
        card = read_move(text_of(data))
        if card is None or card == GATA:
            refuse(Text("“{text}” is not a card, such as KH or 10D.").format(text=printable(data)))
        return card


class PreparedGame(Form):
    """The deal of one game, as in a record."""

    opener = Number(
        0,
        max(TABLE_SIZES) - 1,
        required=False,
        help_text="The seat that is dealt to first and leads first. Only the first deal may name it, and it "
        "is drawn at random if absent.",
    )
    deck = Items(CardField(kinds.CARD), LONGEST_LIST, help_text="From the top, without the removed 8s.")


def read_deals(fields: dict[str, Any]) -> tuple[PreparedDeal, ...]:
    """Return the `deals` of a validated form, after checking them against its number of `players`."""
    players = fields["players"]
    deals = tuple(PreparedDeal(tuple(each["deck"]), each.get("opener")) for each in fields["deals"])
    for index, deal in enumerate(deals):
        if deal.opener is not None and index > 0:
            why = Text("Only the first deal may name an opener. The rules decide who opens the others.")
            refuse(why, f"deals[{index}].opener")
        if deal.opener is not None and deal.opener >= players:
            refuse(wording.no_such_seat(players), f"deals[{index}].opener")
        try:
            check_deck(index + 1, deal.deck, players)
        except InvalidRecord as error:
            refuse(wording.why_invalid(error), f"deals[{index}].deck")
    return deals
