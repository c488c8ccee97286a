"""Finding the load at which a server gives way, on a machine whose speed keeps changing.

One unlucky trial would mislead a bisection for good. This steps up after a trial that held and down after one
that did not, so it keeps crossing the limit.
"""

from itertools import pairwise
from statistics import geometric_mean, median

FIRST_STEP, STEP = 1.25, 1.1
# How many times its usual limit a server may hold in a lucky trial.
LUCK = 1.25


class Staircase:
    def __init__(self, first, most):
        self.count, self._most, self._trials = first, most, []

    def note(self, held):
        self._trials.append((self.count, held))
        step = STEP if self._crossings() else FIRST_STEP
        self.count = min(self._most, max(1, round(self.count * step if held else self.count / step)))

    def limit(self):
        """None if it was never crossed. A crossing far below a trial that held does not count."""
        most_held = max((count for count, held in self._trials if held), default=0)
        crossings = [crossing for crossing in self._crossings() if crossing * LUCK >= most_held]
        return round(median(crossings)) if crossings else None

    def _crossings(self):
        return [
            geometric_mean([one, other])
            for (one, one_held), (other, other_held) in pairwise(self._trials)
            if one_held != other_held
        ]
