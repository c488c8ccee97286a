from datetime import UTC, datetime

import pytest
import time_machine

from bots.sweeper import Sweeper
from tests.support.worker import run_tasks


@pytest.fixture
def wait(http):
    """Let seconds pass on a stopped clock, then have the sweeper and the worker do what is due."""
    with time_machine.travel(datetime(2030, 1, 1, tzinfo=UTC), tick=False) as clock:

        def passing(seconds, work=True):
            clock.shift(seconds)
            if work:
                Sweeper().sweep()
                run_tasks()

        yield passing
