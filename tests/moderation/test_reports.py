import uuid

from django.core.management import call_command
from django.utils import timezone

from games.models import Match, Report
from tests.support.client import Person, at_once, ok, refused
from tests.support.tournaments import Cup


def report(person, other, **fields):
    return person.post("/reports", **{"player": other.id, "reason": "name", **fields})


def test_a_report_keeps_the_name_as_it_was_and_the_same_again_is_not_a_second(ana, bogdan):
    match = bogdan.join(ana.create())
    first = ok(report(ana, bogdan, match=match["id"], note=" <b>Rude\r\nand\0slow "), 201)
    assert (first["player_id"], first["match_id"]) == (bogdan.id, match["id"])
    assert first["note"] == "<b>Rude\nand slow"
    ok(bogdan.request("PATCH", "/players/me", json={"name": "Angel"}))
    assert ok(report(ana, bogdan, match=match["id"])) == first
    assert ok(report(ana, bogdan, match=match["id"], note="More")) == {**first, "note": "More"}
    ok(report(ana, bogdan, match=match["id"], reason="stalling"), 201)
    ok(report(ana, bogdan), 201)
    assert [each.name for each in Report.objects.order_by("created_at")] == ["Bogdan", "Angel", "Angel"]


def test_once_a_report_is_closed_the_player_can_be_reported_again(ana, bogdan):
    ok(report(ana, bogdan), 201)
    Report.objects.update(closed_at=timezone.now())
    ok(report(ana, bogdan), 201)


def test_of_four_equal_reports_at_once_one_is_stored(ana, bogdan):
    answers = at_once([lambda: report(ana, bogdan)] * 4)
    assert sorted(each.status_code for each in answers) == [200, 200, 200, 201]


def test_a_wrong_report_is_refused_and_names_its_cause(http, ana, bogdan):
    for fields, field in (
        ({"player": ana.id}, "player"),
        ({"reason": "ugly"}, "reason"),
        ({"note": "x" * 1001}, "note"),
        ({"match": ana.create()["id"]}, "match"),
    ):
        assert refused(report(ana, bogdan, **fields), 400, "invalid")["errors"][0]["field"] == field
    refused(report(ana, bogdan, player=str(uuid.uuid4())), 404, "not_found")
    private, missing = (report(ana, bogdan, match=id) for id in (bogdan.create()["id"], str(uuid.uuid4())))
    assert refused(private, 404, "not_found") == missing.json()
    assert not Report.objects.exists()


def test_those_who_left_or_were_removed_can_report_and_be_reported(http, ana, bogdan):
    carmen, match = Person(http), ana.create(players=4, hosted=True)
    ok(carmen.command(carmen.join(match), "leave"))
    ok(ana.command(match, "kick", seat=bogdan.join(match)["you"]["seat"]))
    for person, other in ((ana, bogdan), (ana, carmen), (bogdan, ana)):
        ok(report(person, other, match=match["id"]), 201)


def test_new_reports_are_limited(ana, bogdan, settings):
    settings.RATES = {**settings.RATES, "reports": (1, 60)}
    ok(report(ana, bogdan), 201)
    ok(report(ana, bogdan))
    assert refused(report(ana, bogdan, reason="other"), 429, "rate_limited")["limit"] == "reports"


def test_deleting_a_player_erases_their_name_from_reports(ana, bogdan):
    ok(report(ana, bogdan, note="Bogdan is rude"), 201)
    bogdan.request("DELETE", "/players/me")
    assert list(Report.objects.values_list("name", "note")) == [("", "")]
    assert not Report.objects.filter(closed_at=None).exists()


def test_pruning_keeps_a_reported_match_until_the_report_is_closed(http, ana):
    match = ana.create(visibility="public")
    ok(report(Person(http), ana, match=match["id"]), 201)
    ok(ana.command(match, "leave"))
    call_command("prune", days=0)
    assert (Match.objects.count(), Report.objects.get().reporter) == (1, None)
    Report.objects.update(closed_at=timezone.now())
    call_command("prune", days=0)
    assert (Match.objects.count(), Report.objects.get().match) == (0, None)


def test_whoever_can_watch_a_private_tournaments_match_can_report_its_players(ana, bogdan):
    cup = Cup(ana)
    player, _ = cup.enter("A", "B")
    cup.start()
    match_id = cup.pairing_of("A")["match_id"]
    ok(report(ana, player, match=match_id), 201)
    refused(report(bogdan, player, match=match_id), 404, "not_found")
