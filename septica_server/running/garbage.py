"""When a web process collects garbage.

A collection stops every table, for hundreds of milliseconds if there are many, and the API leaves no cycles
for it to find. So it runs seldom. Pages do leave cycles, which hold their requests, and the collector counts
objects and not bytes: the bytes of large requests are counted here.
"""

import gc
from typing import Final

MOST_NEW_OBJECTS: Final = 100_000
LARGE_REQUEST_BYTES: Final = 4096
MOST_BYTES: Final = 32 * 2**20

_bytes = 0


def collect_seldom() -> None:
    # What is loaded by now lives for ever, and need not be walked again.
    gc.freeze()
    gc.set_threshold(MOST_NEW_OBJECTS, 1, 1)


def count_request(size: int) -> None:
    global _bytes
    if size > LARGE_REQUEST_BYTES:
        _bytes += size
        if _bytes > MOST_BYTES:
            _bytes = 0
            gc.collect()
