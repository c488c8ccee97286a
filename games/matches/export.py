"""Exports the records of a player's matches, producing one line at a time."""

import asyncio
import time
from collections.abc import AsyncGenerator, Iterator

import msgspec
from django.db import Error as DatabaseError

from games.engine.records import export_of, record_of
from games.errors import MatchDamaged
from games.http import wording
from games.http.problems import Problem
from games.infrastructure.threads import in_thread
from games.language import Language, Text
from games.live.hub import hub
from games.models import Match, Seat
from games.storage import store
from games.storage.paging import Cursor, newest_first

PAGE = 100

_CUT_SHORT = Problem(
    "unavailable",
    Text("The export stopped here, before its end. Download it again."),
)
_one_at_a_time = asyncio.Lock()


class ExportCutShort(Exception):
    """Raised to break the connection, which tells the client that the streamed answer is incomplete."""


def lines(player: str, language: Language, *, details: bool = False) -> Iterator[bytes]:
    """Yield a record for each of the player's matches that is over, newest first.

    With `details`, each line also says which match it was, and has the game that was cut short.

    No transaction or database cursor stays open between lines, so each line can be produced on a different
    thread.
    """
    seats = Seat.objects.filter(player_id=player, match__status__in=("finished", "abandoned"))
    pages, cursor = seats.select_related("match").defer("match__snapshot"), None
    while page := [seat.match for seat in newest_first(pages, cursor, "match_created_at", "match_id")[:PAGE]]:
        yield from (_line(match, player, language, details) for match in page)
        cursor = Cursor(page[-1].created_at, page[-1].id)


async def paced(rest: Iterator[bytes], language: Language) -> AsyncGenerator[bytes]:
    """Stream the lines slowly enough that all of a process's exports use at most half of one thread."""
    yield b""
    failure = None
    while not hub.closing:
        async with _one_at_a_time:
            try:
                line, seconds = await in_thread(_next_line_timed, rest)
            except DatabaseError as error:
                failure = error
                break
            await asyncio.sleep(seconds)
        if not line:
            return
        yield line
    yield cut_short(language)
    raise ExportCutShort from failure


def cut_short(language: Language) -> bytes:
    """Return the error line that ends an incomplete export."""
    return _json_line(_CUT_SHORT.body(language))


def _next_line_timed(rest: Iterator[bytes]) -> tuple[bytes, float]:
    """Return the next line, and the CPU time that it took to produce."""
    began = time.thread_time()
    return next(rest, b""), time.thread_time() - began


def _line(match: Match, player: str, language: Language, details: bool) -> bytes:
    setup = match.setup
    try:
        record = record_of(setup, store.audited_log(setup, match.seq), cut_short=details)
        return _json_line(export_of(store.load(setup.id).match_for(player), record) if details else record)
    except MatchDamaged as damaged:
        problem = wording.problem_for(damaged)
        assert problem is not None
        return _json_line({**problem.body(language), "match_id": setup.id})


def _json_line(data: object) -> bytes:
    return msgspec.json.encode(data) + b"\n"
