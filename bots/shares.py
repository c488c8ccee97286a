"""The kinds of work, each with a queue, and how a worker shares its time between them."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Final

QUICK: Final = "septica"
"""Whatever needs no search: most computers' moves, timeouts, and the ends of waits."""
SEARCH: Final = "septica.search"
ADVICE: Final = "septica.advice"

WEIGHTS: Final = {QUICK: 8, SEARCH: 3, ADVICE: 1}
"""Each kind's share of the time when all have work waiting."""
# What a kind that had no work may catch up on, for each unit of weight: a burst, and not a whole quiet hour.
CREDIT_SECONDS: Final = 0.02


class Shares:
    """The kind that has had least of its share goes first. So a short queue is served at once, whatever
    waits in the others, and none starves."""

    def __init__(self) -> None:
        self._used = dict.fromkeys(WEIGHTS, 0.0)

    def order(self, queues: Sequence[str]) -> list[str]:
        return sorted(queues, key=lambda queue: (self._used.setdefault(queue, 0.0), -WEIGHTS.get(queue, 1)))

    @contextmanager
    def serving(self, queue: str) -> Iterator[None]:
        began, floor = time.monotonic(), self._used[queue] - CREDIT_SECONDS
        try:
            yield
        finally:
            self._used = {each: max(used, floor) for each, used in self._used.items()}
            self._used[queue] += (time.monotonic() - began) / WEIGHTS.get(queue, 1)
