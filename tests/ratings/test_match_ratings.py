from tests.ratings.tables import beat, everyone_has_moved, ratings_of
from tests.support.client import ok


def at_table(http, match_id):
    return ok(http.get(f"/matches/{match_id}/ratings"))["ratings"]


def test_a_table_shows_current_ratings_and_an_old_match_those_that_it_left(http, ana, bogdan):
    first = everyone_has_moved([ana.id, bogdan.id]).setup.id
    newcomer = {"rating": 1500, "change": None, "provisional": True}
    assert at_table(http, first) == [{"seat": 0, **newcomer}, {"seat": 1, **newcomer}]

    lost = ok(bogdan.post(f"/matches/{first}/resign"))["you"]["rating_change"]
    beat(ana, bogdan)

    assert at_table(http, first)[1] == {**newcomer, "seat": 1, "rating": 1500 + lost, "change": lost}
    now = at_table(http, everyone_has_moved([bogdan.id, ana.id]).setup.id)
    assert (now[0]["rating"], now[0]["change"]) == (ratings_of(bogdan)[0]["rating"], None)
    assert now[0]["rating"] < 1500 + lost


def test_a_deleted_player_has_no_rating_at_the_table(http, ana, bogdan):
    match = beat(ana, bogdan)
    bogdan.request("DELETE", "/players/me")
    assert [each["seat"] for each in at_table(http, match["id"])] == [0]
