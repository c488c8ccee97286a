"""The standings as a CSV file that a spreadsheet opens as it is."""

import csv
import io
import unicodedata
from collections.abc import Iterable

from games.tournaments import names
from games.tournaments.shapes import StandingView

COLUMNS = ("rank", "entry", "members", "points", "buchholz", "game_difference", "withdrawn", "entry_id")


def standings_csv(standings: Iterable[StandingView]) -> bytes:
    text = io.StringIO()
    # Text is always quoted, so that a spreadsheet which also splits at semicolons keeps a name in one cell.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(COLUMNS)
    for row in standings:
        entry = row["entry"]
        members = names.joined(
            who["name"] for each in entry["members"] if (who := each["player"] or each["bot"])
        )
        scores = [row["points"], row["buchholz"], row["game_difference"]]
        withdrawn = "yes" if row["withdrawn"] else "no"
        writer.writerow(
            [row["rank"], _as_text(entry["name"] or ""), _as_text(members), *scores, withdrawn, entry["id"]]
        )
    # Without a byte order mark, Excel reads the file in a local code page and garbles the diacritics.
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """Put an apostrophe before anything that a spreadsheet could read as a formula, a number or a date.

    Where the list separator is a semicolon, as in Romania, Excel begins a cell after each one, even in a
    quoted value that is not the first of its line. So what follows a semicolon is guarded too.
    """
    return ";".join(f"'{part}" if _may_be_converted(part) else part for part in name.split(";"))


def _may_be_converted(text: str) -> bool:
    plain = unicodedata.normalize("NFKC", text).strip(' "')
    return bool(plain) and (not plain[0].isalpha() or plain.upper() in ("TRUE", "FALSE"))
