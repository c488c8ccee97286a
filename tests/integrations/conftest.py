import pytest

from games.integrations import keys
from games.models import App
from tests.support.apps import Club


@pytest.fixture
def club(http):
    return Club(http, keys.create(App(name="Club")))


@pytest.fixture
def rival(http):
    return Club(http, keys.create(App(name="Rival")))
