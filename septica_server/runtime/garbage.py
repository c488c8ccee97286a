"""When a web process collects garbage.

A collection stops every table: for half a second if it walks thousands of them, and for a few milliseconds
if it walks only what is new. So the new objects are walked often, and all of them only when memory has
doubled. The API leaves no cycles to find. Pages do, and theirs hold their requests, so the bytes of large
requests are counted too.
"""

import gc
import sys
from typing import Final

# Python's own trigger, for when the event loop is too busy to tick.
MOST_NEW_OBJECTS: Final = 100_000
NEVER: Final = 2**31 - 1
TICKS_TO_WEIGH: Final = 20
MOST_GROWTH: Final = 2
LARGE_REQUEST_BYTES: Final = 4096
MOST_BYTES: Final = 32 * 2**20

_bytes = 0
_live_blocks = 0


def take_over() -> None:
    # What is loaded by now lives for ever, and need not be walked again.
    gc.freeze()
    gc.set_threshold(MOST_NEW_OBJECTS, NEVER, NEVER)
    _collect_all()


def tick(number: int) -> None:
    """Call ten times a second."""
    gc.collect(0)
    if number % TICKS_TO_WEIGH == 0 and sys.getallocatedblocks() > MOST_GROWTH * _live_blocks:
        _collect_all()


def count_request(size: int) -> None:
    global _bytes
    if size > LARGE_REQUEST_BYTES:
        _bytes += size
        if _bytes > MOST_BYTES:
            _collect_all()


def _collect_all() -> None:
    global _bytes, _live_blocks
    gc.collect()
    _bytes, _live_blocks = 0, sys.getallocatedblocks()
