"""The cards' SVG files, and a row of them as a PNG.

The files are in `games/static/cards/`, in a folder for each deck. Their letters are paths, so they look the
same on a machine that has no fonts.
"""

import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from games.cards.names import DeckName

BACK: Final = "back"
FOLDER: Final = Path(__file__).parents[1] / "static" / "cards"

# These are in the units of the SVG files.
_WIDTH, _HEIGHT, _GAP = 200, 280, 10
_RENDERER = Path(__file__).with_name("renderer.py")
_TIMEOUT_SECONDS = 60


def svg_path(card: str, deck: DeckName) -> str:
    """Return the path of a card's file, or of the back's, among the static files."""
    return f"cards/{deck}/{card}.svg"


def row_as_png(cards: Sequence[str], deck: DeckName, height: int) -> bytes:
    """Draw cards side by side, on a transparent background.

    resvg holds Python's interpreter lock while it draws, which would stop every table in a web process. So it
    runs in a process of its own, and the calling thread only waits.
    """
    row_width = len(cards) * (_WIDTH + _GAP) - _GAP
    images = "".join(_placed(card, deck, place) for place, card in enumerate(cards))
    row = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {row_width} {_HEIGHT}"'
        f' width="{round(row_width * height / _HEIGHT)}" height="{height}">{images}</svg>'
    )
    command = [sys.executable, "-P", str(_RENDERER)]
    done = subprocess.run(
        command, input=row.encode(), stdout=subprocess.PIPE, check=True, timeout=_TIMEOUT_SECONDS
    )
    return done.stdout


def _placed(card: str, deck: DeckName, place: int) -> str:
    """Return a card's drawing, moved to its place in the row and with ids that no other card there has.

    An `<image>` would be simpler, but resvg paints each one on a canvas as large as the whole row.
    """
    svg = (FOLDER / deck / f"{card}.svg").read_text(encoding="utf-8")
    drawing = svg[svg.index(">") + 1 : svg.rindex("</svg>")]
    drawing = re.sub(r'( id="|href="#|url\(#)', rf"\1card{place}-", drawing)
    return f'<g transform="translate({place * (_WIDTH + _GAP)})">{drawing}</g>'
