"""Deciding on reports, and what the sanctions do."""

from datetime import UTC, datetime, timedelta

import pytest
from django.contrib.admin.models import LogEntry
from django.utils import timezone

from games.integrations import keys
from games.models import App, Decision, Delisting, ForbiddenWord, FormerName, Player, Report
from games.players import naming
from tests.admin.tables import HOSTILE, PLAYERS
from tests.support.apps import Club
from tests.support.client import Person, ok, refused

REPORTS, WORDS = "/admin/games/report/", "/admin/games/forbiddenword/"


@pytest.fixture
def rude(http, ana):
    person = Person(http, "Nesimțitul")
    person.match = person.join(ana.create())
    return person


@pytest.fixture
def report(ana, rude):
    def report(reason="name"):
        about = {"player_id": rude.id, "name": rude.name, "match_id": rude.match["id"]}
        made = Report.objects.create(reporter_id=ana.id, reason=reason, note=HOSTILE, **about)
        return f"{REPORTS}{made.id}/"

    return report


def rename(person, name):
    return person.request("PATCH", "/players/me", json={"name": name})


def test_a_report_shows_the_name_as_it_was_the_replay_and_what_came_before(boss, operator, rude, report):
    boss.post(f"{report('stalling')}delist/", {"reason": "He <i>stalls."})
    page = report()
    ok(rename(rude, "Îngeraș"))
    text = boss.get(page).text
    for words in (
        "Nesimțitul",
        "Îngeraș",
        "Event 3 of 3",
        "He &lt;i&gt;stalls.",
        "stalling",
        "off the ladders",
    ):
        assert words in text
    assert HOSTILE not in text + boss.get(REPORTS).text
    assert "card suit-" not in text
    assert "Event 3 of 3" not in operator("view_report").get(page).text
    for query, reasons in {
        "": ["name"],
        "state=closed": ["stalling"],
        "state=any&q=nesimtitul": ["name", "stalling"],
    }.items():
        assert [row.reason for row in boss.get(f"{REPORTS}?{query}").context["rows"]] == reasons


@pytest.mark.parametrize("action", ["dismiss", "rename", "delist", "ban"])
def test_a_decision_needs_a_reason_closes_its_report_and_is_not_made_twice(boss, rude, report, action):
    page, _ = report(), report("other")
    form = {"length": "7 days", "name": "Cuminte"}
    assert "Give a reason." in boss.post(f"{page}{action}/", {**form, "reason": " "}).text
    assert not Decision.objects.exists()
    boss.post(f"{page}{action}/", {**form, "reason": "Nesimțitul is rude."})
    again = boss.post(f"{page}{action}/", {**form, "reason": "Again."}, follow=True)
    assert "already been closed" in again.text
    assert "Next open report" in again.text
    player = Player.objects.get(id=rude.id)
    effects = {"rename": player.name_locked, "delist": Delisting.objects.exists(), "ban": player.blocked}
    assert effects == {each: each == action for each in effects}
    assert Report.objects.get(closed_at__isnull=False).decision == Decision.objects.get()
    assert "Nesim" not in str(LogEntry.objects.values().get())


def test_one_decision_can_close_all_reports_and_erasing_the_player_erases_its_reason(boss, rude, report):
    report(), report("other")
    boss.post(f"{PLAYERS}{rude.id}/rename/", {"reason": "Nesimțitul is rude.", "close_all": "on"})
    assert not Report.objects.filter(closed_at=None).exists()
    boss.post(f"{PLAYERS}{rude.id}/erase/")
    assert "nesim" not in str([list(model.objects.values()) for model in (Decision, FormerName)]).lower()


def test_a_sanction_on_a_report_needs_both_permissions(operator, report):
    page, form = report(), {"reason": "Rude.", "length": "for good"}
    assert "permission change_player" in operator("change_report").post(f"{page}ban/", form).text
    assert (
        "permission change_report" in operator("view_report", "change_player").post(f"{page}ban/", form).text
    )
    assert "permission change_report" in operator("view_report").post(f"{page}dismiss/", form).text
    assert not Decision.objects.exists()


def test_a_ban_lasts_as_long_as_was_chosen(boss, rude):
    def ban(**form):
        return boss.post(f"{PLAYERS}{rude.id}/ban/", {"reason": "Rude.", **form}).text

    def told():
        until = refused(rude.get("/players/me"), 401, "unauthenticated")["banned_until"]
        return until and datetime.fromisoformat(until)

    assert "in the future" in ban(length="until the time below", until="2020-01-01T00:00")
    assert "in the future" in ban(length="until the time below")
    assert "leave the time empty" in ban(length="1 day", until="2099-01-01T00:00")
    ok(rude.get("/players/me"))
    ban(length="7 days")
    assert abs(told() - timezone.now() - timedelta(days=7)) < timedelta(minutes=5)
    ban(length="until the time below", until="2099-01-01T10:30")
    assert told() == datetime(2099, 1, 1, 10, 30, tzinfo=UTC)
    ban(length="for good")
    assert told() is None
    assert "already banned for good" in boss.get(f"{PLAYERS}{rude.id}/ban/").text


def test_a_locked_name_survives_the_player_and_their_app_until_it_is_unlocked(http, boss):
    club = Club(http, keys.create(App(name="Club")))
    member = club.member("a", name="Nesimțitul")
    boss.post(f"{PLAYERS}{member.id}/rename/", {"name": "Cuminte", "reason": "Rude."})
    ForbiddenWord.objects.create(word="nesimtit")
    for name in ("Nesimțitul", "Altul", ""):
        assert club.member("a", name=name).name == "Cuminte"
    for name in ("Altul", ""):
        refused(rename(member, name), 403, "name_locked")
    assert ok(rename(member, "Cuminte"))["name"] == "Cuminte"
    boss.post(f"{PLAYERS}{member.id}/unlock/", {"reason": "He apologised."})
    assert club.member("a", name="Altul").name == "Altul"


def test_no_new_name_may_hold_a_forbidden_word(http, boss, ana):
    club = Club(http, keys.create(App(name="Club")))
    earlier = club.member("earlier", name="Prostul")
    assert not ForbiddenWord.objects.exists()
    assert "has no letter or digit" in boss.post(f"{WORDS}add/", {"words": "prost\n..."}).text
    boss.post(f"{WORDS}add/", {"words": " prost \r\n\r\nnătărău, prost"})
    assert ForbiddenWord.objects.count() == 2
    for name in ("PROST", "Ion p r o s t u", "Pr0șt", "рrоst", "Natarau", "pro\u200bst"):
        for response in (
            http.post("/players", json={"name": name}),
            rename(ana, name),
            club.api.request("PUT", "/app/players/new", json={"name": name}),
            club.api.request("PUT", "/app/players/earlier", json={"name": name}),
        ):
            assert refused(response, 400, "invalid")["errors"][0]["field"] == "name"
    assert "forbidden word" in boss.post(f"{PLAYERS}{ana.id}/rename/", {"name": "Prost", "reason": "x"}).text
    # An app sends the name with every request for a token, and must not be locked out by a new word.
    assert club.member("earlier", name="Prostul").id == earlier.id
    chosen = ForbiddenWord.objects.get(word="prost").id
    boss.post(WORDS, {"action": "delete_selected", "_selected_action": chosen, "post": "yes"})
    ok(rename(ana, "Prost"))


def test_only_the_latest_former_names_are_kept(ana, monkeypatch):
    monkeypatch.setattr(naming, "MOST_FORMER_NAMES", 2)
    for name in ("B", "C", "C", "B", "D"):
        ok(rename(ana, name))
    assert list(FormerName.objects.order_by("id").values_list("name", flat=True)) == ["C", "B"]
