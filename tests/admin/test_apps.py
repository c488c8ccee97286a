import re

import pytest

from games.integrations import keys
from games.models import App, Notice
from tests.support.apps import Club, with_token
from tests.support.client import ok, refused

APPS, DELIVERIES = "/admin/games/app/", "/admin/games/notice/"


@pytest.fixture
def club(http):
    return Club(http, keys.create(App(name="<b>Club", webhook_url="http://127.0.0.1:9/hook")))


def club_on(page, http):
    key = re.search(r"sep_app_[\w-]+", page.text)[0]
    assert "no-store" in page["Cache-Control"]
    return Club(http, {"id": "", "key": key, "webhook_secret": ""})


def replace(boss, club, what, times=1):
    address = f"{APPS}{club.id}/replace/{what}/"
    form = boss.get(address).context["form"].initial
    return [boss.post(address, form, follow=True) for _ in range(times)][-1]


def test_one_confirmation_replaces_a_webhook_secret_once(boss, club):
    assert "already been replaced" in replace(boss, club, "secret", times=2).text
    assert len(keys.signing_secrets(App.objects.get())) == 2


def test_an_older_tab_does_not_resume_a_webhook_that_was_paused_since(boss, club):
    address = f"{APPS}{club.id}/change/"
    shown = boss.get(address).context["adminform"].form.shown
    App.objects.update(webhook_paused=True)
    boss.post(address, {"shown": shown, "name": "New", "webhook_url": "http://127.0.0.1:9/hook"})
    assert list(App.objects.values_list("name", "webhook_paused")) == [("New", True)]


def test_a_reader_sees_no_green_tick_on_a_disabled_app(operator, club):
    App.objects.update(disabled=True)
    for page in (APPS, f"{APPS}{club.id}/change/"):
        text = operator("view_app").get(page).text
        assert (">disabled<" in text, 'alt="True"' in text) == (True, False)


def test_a_new_apps_secrets_are_shown_once(http, boss):
    page = boss.post(f"{APPS}add/", {"name": "Club", "webhook_url": ""})
    club_on(page, http).member("a")
    app = App.objects.get()
    assert app.webhook_secret in page.text
    later = boss.get(f"{APPS}{app.id}/change/").text + boss.get(APPS).text
    assert "whsec_" not in later
    assert app.key_digest not in later


def test_a_new_key_ends_the_old_one_and_its_tokens(http, boss, club):
    member = club.member("a")
    code = ok(member.post("/players/me/recovery-code"), 201)
    lasting = with_token(http, ok(http.post("/players/sign-in", json=code), 201))
    page = replace(boss, club, "key")
    assert "<b>Club" not in page.text
    assert club_on(page, http).member("a").id == member.id
    refused(http.post("/players/sign-in", json=code), 404, "not_found")
    for old in (club.api.get("/app/notices"), member.get("/players/me"), lasting.get("/players/me")):
        refused(old, 401, "unauthenticated")


def test_a_disabled_app_is_shut_out_until_it_is_enabled(http, boss, club):
    member = club.member("a")
    boss.post(f"{APPS}{club.id}/change/", {"name": "Club", "disabled": "on"})
    for response in (club.api.get("/app/notices"), member.get("/players/me")):
        refused(response, 401, "unauthenticated")
    boss.post(f"{APPS}{club.id}/change/", {"name": "Club"})
    assert club.member("a").id == member.id


def test_a_failed_delivery_shows_its_error_and_can_be_sent_again(http, boss, club):
    member = club.member("a")
    ok(member.command(member.create(), "leave"))
    Notice.objects.update(send_at=None, attempts=30, last_error="The answer was 502.")
    page = boss.get(DELIVERIES, {"app__id__exact": club.id, "state": "given up"})
    assert "The answer was 502." in page.text
    boss.post(DELIVERIES, {"action": "send_again", "_selected_action": Notice.objects.get().id})
    assert "next try at" in boss.get(DELIVERIES).text


def test_the_page_with_a_new_webhook_secret_says_how_long_the_old_one_signs(boss, club):
    page = replace(boss, club, "secret")
    new, old = keys.signing_secrets(App.objects.get())
    assert (new in page.text, old, old in page.text) == (True, club.secret, False)
    assert "for 24 hours" in page.text
    later = boss.get(f"{APPS}{club.id}/change/").text
    assert "whsec_" not in later
    assert "Old secret signs until" in later


@pytest.mark.parametrize(
    ("form", "paused"),
    [
        ({"webhook_url": "http://127.0.0.1:9/hook", "webhook_paused": "on"}, True),
        ({"webhook_url": "http://127.0.0.1:9/hook"}, False),
        ({"webhook_url": "http://127.0.0.1:9/new", "webhook_paused": "on"}, False),
    ],
)
def test_a_paused_webhook_is_resumed_by_unticking_it_or_by_a_new_address(boss, club, form, paused):
    member = club.member("a")
    ok(member.command(member.create(), "leave"))
    App.objects.update(webhook_paused=True)
    boss.post(f"{APPS}{club.id}/change/", {"name": "Club", **form})
    assert App.objects.get().webhook_paused == paused
    assert ("the webhook is paused" in boss.get(DELIVERIES).text) == paused


def test_an_apps_page_leads_to_the_matches_that_it_made(boss, club):
    member = club.member("a")
    made, own = club.seat("a", None, check_in_seconds=60), member.create()
    ok(member.command(own, "leave"))
    link = re.search(r'href="([^"]+)">Matches that it made', boss.get(f"{APPS}{club.id}/change/").text)[1]
    assert [str(row.match.id) for row in boss.get(link).context["rows"]] == [made["id"]]
