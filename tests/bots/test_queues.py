from collections import Counter

import pytest

from bots import queues
from bots.queues import ADVICE, QUICK, SEARCH, WEIGHTS

COST = {QUICK: 0.001, SEARCH: 0.01, ADVICE: 0.05}


@pytest.fixture
def serve(monkeypatch):
    """Runs one task from those queues that have any, and gives its queue."""
    worker, clock = queues.WeightedOrder(), [0.0]
    worker.update(WEIGHTS)
    monkeypatch.setattr(queues.time, "monotonic", lambda: clock[0])

    def serve(*waiting):
        queue = next(each for each in worker.consume(3) if each in waiting)
        worker.rotate(queue)
        clock[0] += COST[queue]
        return queue

    return serve


def test_under_full_load_each_kind_gets_its_share_of_the_time(serve):
    served = Counter(serve(*WEIGHTS) for _ in range(20_000))
    seconds = {queue: served[queue] * COST[queue] / WEIGHTS[queue] for queue in WEIGHTS}
    assert max(seconds.values()) < 1.05 * min(seconds.values())


def test_a_burst_of_cheap_moves_passes_every_search_and_a_flood_starves_none(serve):
    for _ in range(5000):
        serve(SEARCH, ADVICE)
    order = [serve(*WEIGHTS) for _ in range(1000)]
    assert set(order[:100]) == {QUICK}
    assert set(order) == set(WEIGHTS)
