import uuid
from datetime import timedelta

from games.models import Match
from games.storage import store


def test_the_latest_seqs_are_those_of_the_matches_asked_for(ana):
    waiting, playing, _ = ana.create(), ana.create(bots=[{}]), ana.create()
    unknown = [str(uuid.uuid4()) for _ in range(3000)]
    found = store.positions([waiting["id"], *unknown, playing["id"]])
    seqs = {match_id: position.seq for match_id, position in found.items()}
    assert found[playing["id"]] == store.Position.of(store.load(playing["id"]).state)
    assert seqs == {waiting["id"]: 1, playing["id"]: 3}


def test_a_match_is_due_from_its_very_moment(ana):
    ana.create()
    due_at = Match.objects.get().due_at
    assert not store.anything_due(due_at - timedelta(microseconds=1))
    assert store.anything_due(due_at)
