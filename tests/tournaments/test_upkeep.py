"""Deleted and banned players, `verify` and `prune`."""

import io

import pytest
from django.core.management import CommandError, call_command

from games.matches.services import clocks
from games.models import Match, Player, TableChange, Tournament, TournamentPairing, TournamentStandings
from games.players import services as players
from tests.support.client import Person, ok
from tests.support.organising import IN_A_TOURNAMENT, check_in
from tests.support.tournaments import Cup

remove_player = pytest.mark.parametrize("remove", [players.delete, players.ban])


def manage(*arguments):
    output = io.StringIO()
    call_command(*arguments, stdout=output)
    return output.getvalue()


@remove_player
def test_an_entrant_who_is_gone_is_withdrawn_and_loses_their_name(ana, bogdan, later, remove):
    unstarted, cup = Cup(ana), Cup(ana, format="round_robin")
    for each in (unstarted, cup):
        ok(each.join(bogdan, name="Bogdan's team"))
    cup.enter("B")
    cup.start()
    remove(bogdan.id)
    later(0)
    assert unstarted.see()["entries"] == 0
    assert (cup.see()["status"], cup.table()) == ("finished", {"B": 1, None: 0})
    assert cup.table("withdrawn")[None]
    for what in ("entries", "pairings", "standings", "standings.csv"):
        assert "Bogdan" not in ana.get(f"{cup.path}/{what}").text


@remove_player
def test_a_pair_loses_its_name_with_a_partner_who_is_gone_before_the_start(http, ana, bogdan, remove):
    cup = Cup(ana, team_size=2)
    partner_code = ok(cup.join(bogdan, name="Bogdan's team"))["you"]["partner_code"]
    ok(cup.join(Person(http, "Carmen"), partner_code=partner_code))
    remove(bogdan.id)
    assert [entry["name"] for entry in cup.all("entries")] == ["Carmen"]


@remove_player
def test_a_pair_goes_on_with_the_computer_for_a_partner_who_is_gone(http, ana, bogdan, later, remove):
    cup, carmen = Cup(ana, team_size=2, break_seconds=None), Person(http, "Carmen")
    ok(cup.join(carmen, partner_code=ok(cup.join(bogdan))["you"]["partner_code"]))
    for _ in range(2):
        ok(cup.add(None), 201)
    cup.start()
    remove(bogdan.id)
    cup.give_to("Carmen")
    cup.start()
    assert not cup.table("withdrawn")["Carmen"]
    assert cup.check_in(carmen)["status"] == "playing"


@remove_player
def test_only_a_tournament_that_waits_for_its_organiser_ends_with_them(ana, bogdan, later, remove):
    unstarted, by_hand, by_itself = Cup(ana), Cup(ana, break_seconds=None), Cup(ana, check_in_seconds=600)
    for cup in (unstarted, by_hand, by_itself):
        ok(cup.join(bogdan))
        cup.enter("B", "C")
    by_hand.start()
    by_itself.start()
    remove(ana.id)

    def statuses():
        return [cup.see(bogdan)["status"] for cup in (unstarted, by_hand, by_itself)]

    assert statuses() == ["cancelled", "playing", "playing"]
    later(600)
    later(30)
    assert (statuses(), by_itself.see(bogdan)["round"]) == (["cancelled", "finished", "playing"], 2)
    assert by_hand.see(bogdan)["organiser"]["player"]["name"] is None


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda: TournamentStandings.objects.update(rows=[]), "the standings differ"),
        (lambda: TournamentPairing.objects.update(winning_side=None), "table 1 of round 1 differs"),
        (lambda: TournamentPairing.objects.update(stage="open", decided_by=""), "table 1 of round 1 differs"),
    ],
)
def test_verify_finds_and_repairs_what_differs_from_the_matches(ana, later, damage, fault):
    cup = Cup(ana, rounds=1)
    for _ in range(2):
        ok(cup.add(None), 201)
    cup.start()
    later(0)
    right = cup.all("standings"), cup.all("pairings")
    assert "Tournament" not in manage("verify")
    damage()
    with pytest.raises(CommandError, match="Some tournaments"):
        manage("verify")
    assert fault in manage("verify", "--rebuild")
    later(0)
    assert "Tournament" not in manage("verify")
    assert (cup.all("standings"), cup.all("pairings")) == right


def test_verify_accepts_rulings_and_results_that_are_not_recorded_yet(ana, later):
    cup = Cup(ana)
    cup.enter(*"ABCD")
    cup.start()
    ruled, played = cup.all("pairings")
    ok(cup.rule(ruled, None))
    for entry in played["entries"]:
        match = cup.check_in(person := cup.people[entry["name"]])
    ok(person.command(match, "resign"))
    assert TableChange.objects.exists()
    assert "Tournament" not in manage("verify")


def test_both_lose_a_match_that_the_operator_abandons(ana, later):
    cup = Cup(ana, rounds=1)
    cup.enter("A", "B")
    cup.start()
    assert clocks.abandon(cup.pairing_of("A")["match_id"])
    later(0)
    assert (cup.see()["status"], cup.table()) == ("finished", {"A": 0, "B": 0})
    assert cup.pairing_of("A")["decided_by"] == "forfeit"


def test_a_change_whose_tournament_is_missing_is_dropped(later):
    check_in([None, None], **IN_A_TOURNAMENT)
    assert TableChange.objects.exists()
    later(1)
    assert not TableChange.objects.exists()


def test_prune_removes_only_tournaments_that_never_started(ana, later):
    unplayed, played, waiting = Cup(ana), Cup(ana), Cup(ana)
    for cup in (unplayed, played, waiting):
        cup.enter("A", "B")
    played.start()
    for cup in (unplayed, played):
        ok(cup.command("cancel"))
    later(2 * 24 * 3600)
    assert "Would remove unplayed tournaments: 1." in manage("prune", "--days", "1", "--dry-run")
    assert "Removed unplayed tournaments: 1." in manage("prune", "--days", "1")
    assert {str(each.id) for each in Tournament.objects.all()} == {played.id, waiting.id}
    assert (Match.objects.get().status, Player.objects.count()) == ("abandoned", 7)
