import pytest

from games.integrations import keys
from games.models import App
from tests.support.apps import Club
from tests.support.worker import run_director


@pytest.fixture
def club(http):
    return Club(http, keys.create(App(name="Club", all_notices=True)))


@pytest.fixture
def later(wait):
    """Let seconds pass on a stopped clock, and then do all that is due in matches and in tournaments."""

    def passing(seconds, **options):
        wait(seconds, **options)
        run_director()

    passing(0)
    return passing
