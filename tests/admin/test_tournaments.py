from datetime import timedelta

from django.utils import timezone

from games.models import Tournament
from tests.support.client import ok
from tests.support.tournaments import Cup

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
