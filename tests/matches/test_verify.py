import pytest
from django.db import connection
from django.db.models import ProtectedError
from django.test.utils import CaptureQueriesContext

from games.models import Event, Match, Seat
from games.storage import codec
from tests.support.stored import verify
from tests.support.worker import play_on


@pytest.fixture
def match(ana):
    return play_on([ana], ana.create(bots=[{}]), done=lambda seen: seen["turn"]["number"] > 5)


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        (lambda: Match.objects.update(status="finished"), "status"),
        (lambda: Match.objects.update(due_at=None), "due_at"),
        (lambda: Match.objects.update(seq=999), "seq"),
        (lambda: Match.objects.update(snapshot="{"), "snapshot"),
        (lambda: Seat.objects.all().delete(), "seats"),
    ],
)
def test_wrong_derived_data_is_found_and_rebuilt(ana, match, damage, named):
    assert verify() == (True, "Matches checked: 1. Rebuilt: 0. Wrong: 0.\n")
    damage()
    passed, report = verify()
    assert not passed
    assert f"{match['id']}: differs from its log in: {named} " in report
    assert verify("--rebuild")[0]
    assert verify()[0]
    assert ana.see(match) == match


@pytest.mark.parametrize(
    "damage",
    [
        lambda match: Event.objects.filter(seq=5).delete(),
        lambda match: Event.objects.filter(seq=match["seq"]).delete(),
        lambda match: Event.objects.filter(seq=5).update(data="{}"),
    ],
)
def test_a_damaged_log_is_never_papered_over(match, damage):
    damage(match)
    passed, report = verify("--rebuild")
    assert not passed
    assert "restore a backup" in report
    assert Match.objects.get().seq == match["seq"]


def test_a_snapshot_of_an_older_version_is_ignored_and_the_match_plays_on(ana, match):
    Match.objects.update(snapshot='[0,{"old": true}]')
    assert verify()[0]
    assert ana.see(match) == match
    assert verify("--rebuild")[0]
    assert Match.objects.get().snapshot.startswith(f"[{codec.SNAPSHOT_VERSION},")
    assert play_on([ana], match)["status"] == "finished"


def test_the_log_is_protected(match):
    with pytest.raises(ProtectedError):
        Match.objects.all().delete()
    for change in (Event.save, Event.delete):
        with pytest.raises(TypeError, match="append-only"):
            change(Event.objects.first())


@pytest.mark.parametrize("flags", [(), ("--rebuild",)])
def test_a_sound_match_is_checked_without_a_lock(match, flags):
    with CaptureQueriesContext(connection) as queries:
        assert verify(*flags)[0]
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
