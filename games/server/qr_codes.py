"""QR codes for the screens of the browser table, such as an invitation."""

import re
from typing import Annotated, Any, TypedDict

from rest_framework.request import Request

from games.http.input.fields import String, text_of
from games.http.input.forms import Form, refuse
from games.http.operations import Answer, operation
from games.http.qr import qr_picture, screen_url
from games.http.views import AnonymousResource
from games.language import Text
from games.limits import rates

MOST_CHARACTERS = 64
# QR codes share the limit on drawn cards, because both are pictures that anyone may ask for.
COST_IN_CARDS = 4

_SCREEN = re.compile(rf"[A-Za-z0-9/?=-]{{1,{MOST_CHARACTERS}}}")


class QrCodeView(TypedDict):
    """An address of the browser table, and the same as a picture."""

    url: str
    qr: Annotated[str, "`url` as a QR code: an SVG image in a `data:` URI."]


class Screen(String):
    def to_internal_value(self, data: Any) -> str:
        if not _SCREEN.fullmatch(text_of(data)):
            text = Text("Must be what follows “#/” in an address of this server, in up to {most} characters.")
            refuse(text.format(most=MOST_CHARACTERS))
        return text_of(data)


class QrCodeQuery(Form):
    screen = Screen(
        help_text="What follows `#/` in the address, such as `join/K7M2QX9P` or `enter/K7M2QX9P`. "
        f"Up to {MOST_CHARACTERS} letters, digits and `/?=-`."
    )


class QrCode(AnonymousResource):
    @operation(
        "draw_qr_code",
        "A QR code for an invitation",
        tag="server",
        query=QrCodeQuery,
        answers={
            200: Answer(
                "The address and its picture.",
                QrCodeView(
                    url="https://example.org/#/enter/K7M2QX9P", qr="data:image/svg+xml;charset=utf-8,…"
                ),
            )
        },
    )
    def get(self, request: Request) -> QrCodeView:
        """It draws only this server's own addresses, and does not check that a code in them exists. It counts
        as four cards towards your address's limit of drawn cards."""
        url = screen_url(request, self.query["screen"])
        rates.spend("drawn_cards", self.address, COST_IN_CARDS)
        return {"url": url, "qr": qr_picture(url)}
