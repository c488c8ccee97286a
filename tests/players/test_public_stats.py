from games.players import selectors
from tests.support.client import ok
from tests.support.worker import play_on


def test_only_a_large_public_count_of_matches_is_kept_for_a_while(http, ana, wait, monkeypatch):
    monkeypatch.setattr(selectors, "MANY_MATCHES", 1)

    def counts():
        profiles = ok(http.get(f"/players/{ana.id}")), ok(ana.get("/players/me"))
        return [profile["stats"]["matches"] for profile in profiles]

    for expected in ([1, 1], [2, 2], [2, 3]):
        play_on([ana], ana.create(bots=[{"level": "beginner"}], target=1))
        assert counts() == expected
    wait(selectors.KEEP_STATS_SECONDS + 1)
    assert counts() == [3, 3]
