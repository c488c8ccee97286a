from itertools import combinations_with_replacement
from xml.etree import ElementTree

from games.engine.avatars import AVATARS, seat_avatars
from games.engine.computer_names import computer_name
from games.engine.match import STYLES, Bot, Seat
from tests.ratings.tables import beat
from tests.support.client import Person, ok, refused, seat_people


def choose(person, avatar):
    return person.request("PATCH", "/players/me", json={"avatar": avatar})


def test_every_avatar_has_a_name_and_a_picture_of_its_own(http):
    listed = ok(http.get("/avatars", headers={"Accept-Language": "ro"}))["avatars"]
    pictures = {http.get(each["svg"]).raise_for_status().text for each in listed}
    assert [each["avatar"] for each in listed] == list(AVATARS)
    assert len(pictures) == len({each["name"] for each in listed}) == len(AVATARS)
    assert {ElementTree.fromstring(each).tag for each in pictures} == {"{http://www.w3.org/2000/svg}svg"}
    assert listed[0]["name"] == "Vulpe"


def test_a_chosen_avatar_is_shown_wherever_the_player_is(http, ana, bogdan):
    match = beat(ana, bogdan, 10)
    assert bogdan.request("PUT", f"/players/me/blocks/{ana.id}").status_code == 204
    assert ok(choose(ana, "beret"))["avatar"] == "beret"
    shown = [
        bogdan.see(match)["seats"][0],
        bogdan.see(match)["seats"][0]["player"],
        bogdan.events(match)[0]["player"],
        ok(bogdan.get(f"/matches/{match['id']}/presence"))["seats"][0],
        ok(http.get(f"/players/{ana.id}")),
        *(
            ok(bogdan.get(path))["results"][0]["player"]
            for path in ("/leaderboard", "/players/me/opponents", "/players/me/blocks")
        ),
    ]
    assert {each["avatar"] for each in shown} == {"beret"}


def test_an_unknown_avatar_is_refused_by_name(ana):
    before = ok(ana.get("/players/me"))["avatar"]
    assert refused(choose(ana, "../cards/french/KH"), 400, "invalid")["errors"][0]["field"] == "avatar"
    assert ok(ana.get("/players/me"))["avatar"] == before


def test_six_people_who_choose_one_face_get_six(http):
    people, match = seat_people(http, 6)
    for person in people:
        ok(choose(person, "curls"))
    faces = [seat["avatar"] for seat in people[3].see(match)["seats"]]
    assert (faces[0], len(set(faces))) == ("curls", 6)


def test_a_chosen_face_comes_before_a_computers_and_one_that_was_not_chosen(http, ana, bogdan):
    carmen, usual = Person(http), ok(ana.get("/players/me"))["avatar"]
    ok(choose(bogdan, usual))
    ok(choose(carmen, "flower"))
    match = carmen.join(bogdan.join(ana.create(players=5, bots=[{"seat": 1, "style": "balanced"}])))
    first, computer, *chosen, free = (seat["avatar"] for seat in match["seats"])
    assert (first != usual, computer, chosen, free) == (True, "braids", [usual, "flower"], None)


def test_the_computers_at_any_table_have_different_faces_and_initials():
    for styles in combinations_with_replacement(STYLES, 6):
        for order in (styles, styles[::-1]):
            seats = [Seat(bot=Bot("medium", style)) for style in order]
            initials = {computer_name(seats, number, style)[0] for number, style in enumerate(order)}
            assert len(initials) == len(set(seat_avatars(seats, {}))) == 6
