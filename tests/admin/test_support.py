"""What a support desk does: dealing with a name, and finding its way after a refusal."""

from importlib import import_module
from pathlib import Path

import pytest
from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from kombu import Connection

from games import migrations
from games.engine.tags import tag_of
from games.infrastructure import redis_client
from games.models import FormerSeat, Player
from septica_server import broker
from septica_server.celery import app
from tests.admin.tables import BAN, MATCHES, PLAYERS, people_at_table, url
from tests.support.client import Person, ok, refused
from tests.support.processes import free_port
from tests.support.worker import take_tasks


@pytest.fixture
def rude(http, ana):
    """At a public table with Ana."""
    person = Person(http, "Nesimțitul")
    person.match = person.join(ana.create(visibility="public"))
    return person


def all_that_ana_sees(ana, match):
    paths = ["/lobby", "/matches", *(f"/matches/{match['id']}{tail}" for tail in ("", "?at=2", "/events"))]
    return "".join(ana.request("GET", path).text for path in paths)


def test_a_ban_hides_a_name_from_players_and_not_from_operators_and_lifting_it_restores_it(boss, ana, rude):
    boss.post(f"{PLAYERS}{rude.id}/ban/", BAN)
    assert rude.name not in all_that_ana_sees(ana, rude.match)
    assert refused(rude.get("/players/me"), 401, "unauthenticated")["reason"] == "blocked"
    for page in (f"{PLAYERS}{rude.id}/", MATCHES, f"{MATCHES}{rude.match['id']}/"):
        assert rude.name in boss.get(page).text
    boss.post(f"{PLAYERS}{rude.id}/unban/", BAN)
    assert ok(rude.get("/players/me"))["name"] == rude.name
    assert rude.name in all_that_ana_sees(ana, rude.match)


def test_a_player_is_renamed_by_the_rules_of_any_name(boss, ana, rude):
    rename = f"{PLAYERS}{rude.id}/rename/"
    assert "at most 40 characters" in boss.post(rename, {"name": "x" * 41}).text
    assert "control character U+202E" in boss.post(rename, {"name": "a\u202eb"}).text
    assert not LogEntry.objects.exists()
    boss.post(rename, {"name": " Cuminte ", "reason": "Rude."})
    assert ana.see(rude.match)["seats"][1]["player"]["name"] == "Cuminte"
    assert [len(boss.get(PLAYERS, {"q": q}).context["rows"]) for q in ("cumin", "nesimt")] == [1, 1]
    boss.post(rename, {"name": "", "reason": "Rude."})
    assert ok(rude.get("/players/me"))["name"].startswith("Oaspete")
    assert "Cuminte" not in str(list(LogEntry.objects.values()))


def test_an_erased_player_leaves_no_name_and_cannot_be_given_one(boss, ana, rude):
    boss.post(f"{PLAYERS}{rude.id}/erase/")
    refused(rude.get("/players/me"), 401, "unauthenticated")
    assert rude.name not in all_that_ana_sees(ana, rude.match)
    assert (
        "was erased"
        in boss.post(f"{PLAYERS}{rude.id}/rename/", {"name": "Nesimțit", "reason": "Rude."}, follow=True).text
    )
    assert "nesim" not in str(list(Player.objects.values())).lower()


def test_the_names_of_an_older_database_are_found_after_the_upgrade(transactional_db, boss):
    before = ("games", "0006_outcomes_of_finished_matches")
    try:
        older = MigrationExecutor(connection).migrate([before]).apps.get_model("games", "Player")
        player = older.objects.create(name="Ștefan cel Mare")
    finally:
        call_command("migrate", verbosity=0)
    for text in ("stefan c", tag_of(str(player.id))):
        assert [each.name for each in boss.get(PLAYERS, {"q": text}).context["rows"]] == ["Ștefan cel Mare"]


def test_queueing_a_turn_with_redis_down_says_that_it_failed(boss, ana, settings, monkeypatch):
    match = ana.create(bots=[{}])
    match = ana.move(match) if match["you"]["legal_moves"] else match
    take_tasks()
    settings.REDIS_URL = f"redis://127.0.0.1:{free_port()}/0"
    # Celery has read its settings already, so it is given the connections that it would have made.
    dead = broker.for_redis_url(settings.REDIS_URL)
    monkeypatch.setattr(app, "_pool", Connection(dead.url, transport_options=dead.options).Pool(1))
    monkeypatch.setattr(redis_client, "_resting_until", 0.0)
    page = boss.post(f"{MATCHES}{match['id']}/nudge/", follow=True).text
    assert "The turn was not queued: Redis is down" in page
    assert "is queued again" not in page


def test_an_action_sent_after_the_login_has_expired_leads_to_the_login_and_back(boss):
    state = people_at_table()
    boss.user.set_password("a long password")
    boss.user.save()
    login = boss.post(url(state, "verify")).url
    assert login.startswith("/admin/login/")
    back = boss.post(login, {"username": boss.user.username, "password": "a long password"}, follow=True)
    assert back.request["PATH_INFO"] == url(state)
    assert "Nothing was done yet. Choose “Verify the log” again." in back.text


def test_a_refusal_is_a_page_that_names_the_permission(operator):
    client, state = operator("view_match"), people_at_table()
    for response, why in [
        (client.get(PLAYERS), "needs the permission view_player"),
        (client.post(url(state, "abandon")), "“Abandon the match” needs the permission change_match"),
        (client.get("/admin/games/operator/"), "needs the permission view_operator"),
        (client.get("/admin/games/operator/add/"), "add_operator, and also change_operator"),
        (client.get(f"/admin/games/operator/{client.user.id}/password/"), "permission change_operator"),
        (client.get("/admin/auth/group/add/"), "needs the permission add_group"),
        (client.get("/admin/games/app/"), "needs the permission view_app"),
        (client.get("/admin/games/app/add/"), "needs the permission add_app"),
        (client.get("/admin/games/notice/"), "needs the permission view_app"),
        (client.post("/admin/games/notice/"), "“Send again” needs the permission change_app"),
        (client.get("/admin/games/forbiddenword/"), "needs the permission view_forbiddenword"),
    ]:
        assert response.status_code == 403
        assert why in response.text
        assert client.user.username in response.text


def test_a_form_with_an_old_csrf_token_leads_back_only_to_a_page_of_this_admin(operator):
    client, state = operator(superuser=True, enforce_csrf_checks=True), people_at_table()
    back = client.post(
        url(state, "abandon"), headers={"Referer": f"http://testserver{url(state)}"}, follow=True
    )
    assert (back.request["PATH_INFO"], "Nothing was done" in back.text) == (url(state), True)
    for referer in ("http://elsewhere.example/admin/", "http://testserver//elsewhere.example/", "http://["):
        page = client.post(url(state, "abandon"), headers={"Referer": referer})
        assert (page.status_code, "Nothing was done" in page.text) == (403, True)
    assert not LogEntry.objects.exists()


def test_the_upgrade_finds_who_had_been_removed_from_a_table(boss, ana, bogdan):
    match = bogdan.join(ana.create(players=4, hosted=True, bots=[{}]))
    for seat in match["seats"]:
        if seat["bot"] or (seat["player"] and seat["player"]["id"] == bogdan.id):
            ok(ana.command(match, "kick", seat=seat["seat"]))
    FormerSeat.objects.all().delete()
    (path,) = Path(migrations.__file__).parent.glob("*_tags_and_former_seats_*.py")
    import_module(f"games.migrations.{path.stem}").store_former_seats(apps, connection.schema_editor())
    assert [str(row.match.id) for row in boss.get(MATCHES, {"q": "Bogdan"}).context["rows"]] == [match["id"]]
