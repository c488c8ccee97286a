from datetime import timedelta

from django.utils import timezone

from games.models import ForbiddenWord, Tournament
from tests.support.client import ok
from tests.support.tournaments import Cup, names_in

LIST = "/admin/games/tournament/"


def test_a_tournament_is_found_by_its_name_code_link_or_players(ana, bogdan, boss):
    cup, other = Cup(ana, name="Cupa Șeptarilor"), Cup(bogdan, name="Other")
    cup.enter("Ilinca")
    link = f"https://example.org/#/tournament/{cup.id}"
    for text in ("septar", cup.code.lower(), cup.id[:8], link, "Ilinca", ana.id):
        page = boss.get(LIST, {"q": text}).text
        assert (cup.id in page, other.id in page) == (True, False), text
    ok(other.command("cancel"))
    page = boss.get(LIST, {"status": "cancelled"}).text
    assert (cup.id in page, other.id in page) == (False, True)


def test_its_page_shows_each_round_with_its_matches_and_cancels_it(ana, operator):
    cup = Cup(ana, name="<b>Cup", break_seconds=None)
    cup.enter("<b>A", "B", "C")
    cup.start()
    ok(cup.rule(cup.pairing_of("B"), "B", "<b>Late"))
    cup.start()
    first, second = (f"/match/{each['match_id']}/" for each in cup.all("pairings") if each["match_id"])
    page, viewer = f"{LIST}{cup.id}/", operator("view_tournament")
    latest, earlier = viewer.get(page).text, viewer.get(page, {"round": 1}).text
    assert (first in latest, second in latest, first in earlier, second in earlier) == (
        False,
        True,
        True,
        False,
    )
    assert "<b>" not in earlier
    assert "&lt;b&gt;Late" in earlier
    assert operator().get(page).status_code == viewer.post(f"{page}cancel/").status_code == 403
    assert cup.see()["status"] == "playing"
    assert (
        "Cancelled the tournament." in operator("change_tournament").post(f"{page}cancel/", follow=True).text
    )
    assert (cup.see()["status"], cup.all("pairings", round=2)[0]["match_status"]) == (
        "cancelled",
        "abandoned",
    )


def test_the_overview_leads_to_a_tournament_that_the_sweeper_has_left_waiting(ana, boss):
    late, other = Cup(ana), Cup(ana)
    Tournament.objects.filter(id=late.id).update(due_at=timezone.now() - timedelta(minutes=2))
    [figure] = (each for each in boss.get("/admin/").context["needs"] if each.label == "Overdue tournaments")
    page = boss.get(figure.url).text
    assert (figure.count, late.id in page, other.id in page) == (1, True, False)


def test_an_operator_renames_it_and_its_matches_show_the_new_name(ana, operator):
    cup = Cup(ana, name="Rude cup", visibility="public")
    first, *_ = cup.enter(*"ABCD")
    cup.start()
    ok(cup.rule(next(each for each in cup.all("pairings") if "A" not in names_in(each)), None))
    ForbiddenWord.objects.create(word="rude")
    rename, editor, version = f"{LIST}{cup.id}/rename/", operator("change_tournament"), cup.see()["version"]
    assert rename in editor.get(f"{LIST}{cup.id}/").text
    assert operator("view_tournament").post(rename, {"name": "Fair cup"}).status_code == 403
    for name, fault in (("Still rude", "forbidden word"), (" ", "Give a name."), ("x" * 81, "80")):
        assert fault in editor.post(rename, {"name": name}).text
    assert cup.see()["name"] == "Rude cup"

    assert "Renamed the tournament." in editor.post(rename, {"name": "Fair cup"}, follow=True).text

    assert (cup.see()["name"], cup.see()["version"] == version) == ("Fair cup", False)
    matches = [ok(ana.get(f"/matches/{each['match_id']}")) for each in cup.all("pairings")]
    matches += ok(first.get("/inbox"))["invitations"]
    assert [each["tournament"]["name"] for each in matches] == ["Fair cup"] * 3
    assert cup.id in editor.get(LIST, {"q": "fair"}).text
