"""Finding the player and the match that a complaint is about, and what their pages say."""

import re
from urllib.parse import quote

from games.engine.tags import tag_of
from games.integrations import keys
from games.models import App, RatingChange
from tests.admin.tables import MATCHES, PLAYERS
from tests.admin.test_lists import found, found_players
from tests.ratings.tables import beat
from tests.support.apps import Club
from tests.support.client import Person, ok, refused
from tests.support.organising import IN_A_TOURNAMENT, check_in


def test_a_player_is_found_by_tag_by_words_in_any_order_and_by_a_former_name(http, boss, ana):
    player = Person(http, "Ștefan cel Mare")
    match, tag = player.create(), tag_of(player.id)
    ok(player.request("PATCH", "/players/me", json={"name": "Vlad Țepeș"}))
    texts = [tag, f"#{tag.lower()}", f"# {tag}", f"Vlad #{tag}", f"Țepeș#{tag}", "tepes vlad", "Țepeș, Vlad"]
    for text in [*texts, "mare stefan", f"Ștefan cel Mare #{tag}"]:
        assert (found_players(boss, q=text), found(boss, q=text)) == ([player.id], [match["id"]]), text
    for text in ["#", f"Vlad #{tag_of(ana.id)}", "vlad dracul", "a " * 900]:
        assert found_players(boss, q=text) == [], text


def test_a_match_is_found_by_a_wrapped_link_and_by_a_player_who_was_removed(boss, ana, bogdan):
    match = bogdan.join(ana.create(players=3, hosted=True))
    ok(ana.command(match, "kick", seat=1))
    for link in (f"https://example.org/#/join/{match['code']}", f"https://example.org/#/match/{match['id']}"):
        wrapped = f"https://chat.example/l.php?u={quote(link, safe='')}&h=AT0"
        for text in (wrapped, f"https://mail.example/?url={quote(wrapped, safe='')}"):
            assert found(boss, q=text) == [match["id"]], text
    assert found(boss, q="Bogdan") == found(boss, q=bogdan.id, status="waiting") == [match["id"]]
    assert "The host removes \u2068Bogdan\u2069 from seat 1." in boss.get(f"{MATCHES}{match['id']}/").text


def test_an_apps_match_and_player_say_whose_they_are(http, boss):
    club = Club(http, keys.create(App(name="Cercul Șepticarilor")))
    keys.create(App(name="Altul"))
    member = club.member("user-17")
    match = club.seat("user-17", None, label="round 1")
    page = boss.get(f"{MATCHES}{match['id']}/").text
    for words in ("Cercul Șepticarilor", "round 1", f"{match['seats'][1]['bot']['name']} (computer)"):
        assert words in page
    page = boss.get(f"{PLAYERS}{member.id}/").text
    assert all(words in page for words in ("Cercul Șepticarilor", "user-17", f"#{tag_of(member.id)}"))
    assert (found(boss, q="round 1"), found_players(boss, q="user-17")) == ([match["id"]], [member.id])
    apps = boss.get("/admin/games/app/", {"q": "SEPTICARILOR cerc"}).context["cl"].result_list
    assert [app.name for app in apps] == ["Cercul Șepticarilor"]


def test_a_tournaments_match_names_it(boss, ana):
    match = check_in([ana, None], **IN_A_TOURNAMENT)
    assert re.search("<bdi>Cup</bdi>(</a>)?, round 2", boss.get(f"{MATCHES}{match['id']}/").text)


def test_a_match_says_whether_it_was_rated_and_what_that_changed(boss, ana, bogdan):
    page = boss.get(f"{MATCHES}{beat(ana, bogdan)['id']}/").text
    for row in RatingChange.objects.all():
        assert f"{row.player.name}</bdi>: {row.change:+d}, from {row.skill.rating - row.change} to " in page
    assert RatingChange.objects.count() == 2
    assert not boss.get(f"{MATCHES}{ana.create()['id']}/").context["is_rated"]


def test_signing_out_everywhere_ends_every_token_and_link_code(http, boss):
    ana = Person(http, "Ana", device="Old phone")
    sign_out = f"{PLAYERS}{ana.id}/sign-out/"
    assert "nobody can ever sign in" in boss.get(sign_out).text
    recovery, link = (ok(ana.post(f"/players/me/{kind}-code"), 201)["code"] for kind in ("recovery", "link"))
    assert "Old phone" in boss.get(f"{PLAYERS}{ana.id}/").text
    assert "signed in nowhere" in boss.post(sign_out, follow=True).text
    refused(ana.get("/players/me"), 401, "unauthenticated")
    refused(http.post("/players/sign-in", json={"code": link}), 404, "not_found")
    ok(http.post("/players/sign-in", json={"code": recovery}), 201)
    boss.post(sign_out, {"void_recovery_code": "on"})
    refused(http.post("/players/sign-in", json={"code": recovery}), 404, "not_found")
