"""The cards for clients that have none of their own: names, SVG files and a PNG of any few."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Annotated, Any, TypedDict

from django.http import HttpResponse
from django.templatetags.static import static
from rest_framework.request import Request

from games.cards import names, pictures
from games.cards.names import DECKS, DEFAULT_DECK, DeckName
from games.engine.cards import CARDS, read_move
from games.engine.shapes.kinds import Card, Format, OpenSet
from games.http.input.fields import Choice, Number, String, text_of
from games.http.input.forms import Form, refuse
from games.http.operations import Answer, operation
from games.http.problems import printable
from games.http.views import AnonymousResource
from games.language import Language, Text
from games.limits import rates
from games.live.hub import hub
from games.live.response import live

PNG = "image/png"
# Some generators leave out an answer that has no media type that they know.
BYTES = "application/octet-stream"
MOST_CARDS = 24
_FOR_EVER = "public, max-age=31536000, immutable"

# Pictures wait their turn here, so they never occupy the threads that serve moves.
_drawing = ThreadPoolExecutor(1, "pictures")


class NamedCardView(TypedDict):
    """One card of a deck."""

    card: Card
    name: Annotated[str, "Such as `queen of clubs`, in your language."]
    short: Annotated[str, "Such as `Q♣`, for a button."]
    svg: Annotated[str, "The URL of its picture, which is 5 wide to 7 high."]


class CardDeckView(TypedDict):
    """One way to draw and name the 32 cards."""

    deck: Annotated[str, "The value for `deck=`.", OpenSet(DECKS)]
    name: Annotated[str, "In your language."]
    back: Annotated[str, "The URL of the picture of a card's back."]
    cards: list[NamedCardView]


class CardCatalogView(TypedDict):
    """The decks, the default first."""

    decks: list[CardDeckView]


class CardList(String):
    """Card codes and `back`, with commas between them."""

    def to_internal_value(self, data: Any) -> Any:
        typed = text_of(data).split(",")
        if len(typed) > MOST_CARDS:
            text = Text("Too many cards: {given}. A picture holds at most {most}.")
            refuse(text.format(given=len(typed), most=MOST_CARDS))
        return [_read_card(each) for each in typed]


class PictureQuery(Form):
    cards = CardList(help_text=f"1 to {MOST_CARDS} cards or `back`, with commas between them: `KH,7C,back`.")
    deck = Choice(DECKS, default=DEFAULT_DECK)
    height = Number(50, 400, default=200, help_text="In pixels.")


def _read_card(typed: str) -> str:
    if typed.strip().lower() == pictures.BACK:
        return pictures.BACK
    card = read_move(typed)
    if card is None or card not in CARDS:
        text = Text("“{text}” is neither a card (such as KH or 10D) nor “back”.")
        refuse(text.format(text=printable(typed)))
    return card


def _deck(deck: DeckName, language: Language, url_of: Callable[[str], str]) -> CardDeckView:
    return {
        "deck": deck,
        "name": names.deck_title(deck).into(language),
        "back": url_of(pictures.svg_path(pictures.BACK, deck)),
        "cards": [
            {
                "card": card,
                "name": names.card_name(card, deck).into(language),
                "short": names.short_name(card, deck).into(language),
                "svg": url_of(pictures.svg_path(card, deck)),
            }
            for card in CARDS
        ],
    }


def _example() -> CardCatalogView:
    decks = [_deck(deck, "en", "https://example.org/static/{}".format) for deck in DECKS]
    return {"decks": [{**deck, "cards": deck["cards"][20:22]} for deck in decks]}


class Cards(AnonymousResource):
    @operation(
        "list_cards",
        "The cards' names and pictures",
        tag="server",
        translated=True,
        answers={200: Answer("Both decks. The example shows only two cards of each.", _example())},
    )
    def get(self, request: Request) -> CardCatalogView:
        """A deck changes only names and pictures. In the `german` one, `J` is the Unter and `Q` the Ober, and
        `D`, `C` and `S` are bells, acorns and leaves."""
        files = request.build_absolute_uri(static(""))
        return {"decks": [_deck(deck, self.language, lambda path: files + path) for deck in DECKS]}


class CardsPicture(AnonymousResource):
    @operation(
        "draw_cards",
        "Some cards as one picture",
        tag="server",
        query=PictureQuery,
        answers={
            200: Answer(
                "The picture.", "(a PNG file)", Annotated[str, Format("binary")], PNG, also_as=[BYTES]
            )
        },
    )
    def get(self, request: Request) -> HttpResponse:
        """The cards in a row, on a transparent ground, as a PNG that a chat can show. You may cache it for
        ever. Each card counts towards your address's limit of drawn cards."""
        cards = self.query["cards"]
        rates.spend("drawn_cards", self.address, len(cards))
        draw = partial(pictures.row_as_png, cards, self.query["deck"], self.query["height"])
        kind = BYTES if request.headers.get("Accept", "").lower().startswith(BYTES) else PNG
        # Only the ASGI gateway can send an answer after its view has returned.
        response = live(self, _when_drawn(draw), kind) if hub.is_running else HttpResponse(draw(), kind)
        response["Cache-Control"] = _FOR_EVER
        response["Vary"] = "Accept"
        return response


async def _when_drawn(draw: Callable[[], bytes]) -> AsyncGenerator[bytes]:
    yield await asyncio.wrap_future(_drawing.submit(draw))
