"""The query of an operation whose sentences name cards."""

from games.cards.names import DECKS
from games.http.input.fields import Choice
from games.http.input.forms import Form


class DeckQuery(Form):
    deck = Choice(
        DECKS, required=False, help_text="The deck by which sentences name cards; `french` if absent."
    )
