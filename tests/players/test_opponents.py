from tests.support.client import Person, ok
from tests.support.worker import play_on


def test_opponents_are_listed_once_each_with_the_latest_first(http, ana, bogdan):
    carmen, dan, gone, waiting = (Person(http, name) for name in ("Carmen", "Dan", "Gone", "Waiting"))
    gone.join(ana.create())
    gone.request("DELETE", "/players/me")
    ok(ana.command(bogdan.join(ana.create()), "resign"))
    shared = ana.create(players=3)
    for person in (carmen, dan):
        person.join(shared)
    latest = bogdan.join(ana.create(target=1))
    play_on([ana, bogdan], latest)
    waiting.join(ana.create(players=3))

    listed, page = [], {"next": "/players/me/opponents?limit=1"}
    while page["next"]:
        page = ok(ana.get(page["next"]))
        listed += page["results"]

    assert [each["player"]["id"] for each in listed] == [bogdan.id, *sorted([carmen.id, dan.id])[::-1]]
    assert [each["last_match_at"] for each in listed] == [latest["created_at"], *[shared["created_at"]] * 2]
    won = ana.see(latest)["you"]["outcome"] == "won"
    assert listed[0]["versus"] == ok(ana.get(f"/players/{bogdan.id}"))["versus"]
    assert (listed[0]["versus"]["wins"], listed[1]["versus"]) == (int(won), {"wins": 0, "losses": 0})
    assert ok(waiting.get("/players/me/opponents"))["results"] == []
