"""A tournament from its start to its end, on a stopped clock."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Match, Rating, Uptime
from games.tournaments.services import director, tables
from tests.support.client import Person, ok, refused
from tests.support.tournaments import Cup, names_in
from tests.support.worker import play_on, run_director

DAY = 24 * 3600


@pytest.mark.parametrize(
    ("format", "team_size", "rounds", "matches", "points"),
    [("swiss", 1, 3, 6, 9), ("round_robin", 1, 5, 10, 10), ("knockout", 2, 3, 4, 7)],
)
def test_computers_play_a_tournament_out(ana, later, format, team_size, rounds, matches, points):
    chosen = {"rounds": rounds} if format == "swiss" else {}
    cup = Cup(ana, format=format, team_size=team_size, break_seconds=0, **chosen)
    for _ in range(5):
        ok(cup.add(None), 201)
    assert (cup.start()["round"], cup.see()["rounds"]) == (1, rounds)
    later(0)
    assert (cup.see()["status"], cup.see()["round"], Match.objects.count()) == ("finished", rounds, matches)
    assert sum(cup.table().values()) == points
    for pairing in cup.all("pairings", limit=4):
        if pairing["match_id"]:
            match = ana.see({"id": pairing["match_id"]})
            assert (pairing["decided_by"], pairing["wins"]) == ("play", match["wins"])
            assert pairing["winner"] == pairing["entries"][match["winner"]]["id"]
    refused(cup.command("start"), 409, "tournament_over")
    refused(cup.command("cancel"), 409, "tournament_over")


def test_a_round_is_an_invitation_then_a_match_then_a_break(http, ana, later):
    cup = Cup(ana, target=2, rounds=2, rules={"last_trick": True})
    a, b, c = cup.enter("A", "B", "C")
    ok(a.request("PATCH", "/players/me", json={"accepts_invitations": False}))
    cup.start()
    refused(cup.command("start"), 409, "round_in_play")
    assert [(names_in(each), each["decided_by"]) for each in cup.all("pairings")] == [
        (["A", "B"], None),
        (["C"], "bye"),
    ]
    cup.check_in(a)
    match = cup.check_in(b)
    assert match["tournament"] == {"id": cup.id, "name": "Cup", "round": 1}
    assert (match["absence"], match["rated"], match["rules"]["last_trick"]) == ("forfeit", False, True)
    assert [cup.see(each)["you"]["match_id"] for each in (a, c)] == [match["id"], None]
    assert ana.see(match)["you"] is c.see(match)["you"] is None
    refused(Person(http).get(f"/matches/{match['id']}"), 404, "not_found")

    version = cup.see()["version"]
    match = play_on([a, b], match, lambda match: any(match["wins"]))
    later(1)
    assert (cup.pairing_of("A")["wins"], cup.pairing_of("A")["winner"]) == (match["wins"], None)
    assert cup.see()["version"] != version
    winner = "AB"[play_on([a, b], match)["winner"]]
    later(0)
    seen = cup.see(a)
    assert (seen["round_in_play"], seen["you"]["match_id"]) == (False, None)
    assert seen["next_round_at"] == "2030-01-01T00:00:31.000Z"
    later(29)
    assert cup.see()["round"] == 1
    later(1)
    assert sorted(names_in(cup.pairing_of("C"))) == [winner, "C"]
    assert ok(a.command(match, "rematch"))["tournament"] is None


def test_no_shows_lose_and_two_in_a_row_withdraw_an_entry(ana, later):
    cup = Cup(ana, format="round_robin", break_seconds=0, check_in_seconds=5)
    a, b, _, _ = cup.enter("A", "B", "C", "D")
    cup.start()
    assert names_in(cup.pairing_of("A")) == ["A", "D"]
    cup.check_in(a)
    later(5)
    first = [
        (each["decided_by"], each["wins"], bool(each["winner"])) for each in cup.all("pairings", round=1)
    ]
    assert first == [("forfeit", [0, 0], False), ("forfeit", [0, 0], True)]
    for person in (a, b):
        cup.check_in(person)
    later(5)
    assert cup.table("withdrawn") == {"A": False, "B": False, "C": True, "D": True}
    assert (cup.pairing_of("C")["decided_by"], cup.pairing_of("C")["match_id"]) == ("forfeit", None)
    cup.check_in(a)
    later(5)
    assert (cup.see()["status"], cup.table()) == ("finished", {"A": 3, "B": 1, "C": 0, "D": 0})
    assert not cup.table("withdrawn")["B"]


def test_withdrawing_forfeits_a_check_in_but_not_a_match_in_play(ana, later):
    cup = Cup(ana, target=2)
    a, *_ = cup.enter("A", "B", "C", "D")
    cup.start()
    rival = next(name for name in names_in(cup.pairing_of("A")) if name != "A")
    idle, last = (name for name in "BCD" if name != rival)
    cup.check_in(a)
    match = cup.check_in(cup.people[rival])
    for person in (a, cup.people[idle]):
        left = ok(cup.command("withdraw", person))
        assert left["you"]["entry"]["withdrawn"]
        assert ok(cup.command("withdraw", person)) == left
    assert (a.see(match)["status"], cup.table()[last]) == ("playing", 1)
    assert ok(cup.people[last].get("/inbox"))["invitations"] == []
    ok(cup.people[rival].command(match, "resign"))
    later(0)
    assert (cup.pairing_of("A")["decided_by"], cup.table()["A"], cup.table("game_difference")["A"]) == (
        "forfeit",
        1,
        2,
    )
    later(30)
    assert [sorted(names_in(each)) for each in cup.all("pairings", round=2)] == [sorted([rival, last])]


def test_coming_late_or_coming_back_earns_no_bye(ana, later):
    cup = Cup(ana, rounds=5, break_seconds=None)
    cup.enter("A", "B", "C", "D")
    cup.start()
    winners = [names_in(each)[0] for each in cup.all("pairings")]
    cup.give_to(*winners)
    higher, lowest = (name for name in cup.table() if name not in winners)
    ok(cup.command("withdraw", cup.people[lowest]))
    assert not ok(cup.join(cup.people[lowest]))["you"]["entry"]["withdrawn"]
    cup.enter("Late")
    later(DAY)
    assert (cup.see()["round"], cup.see()["next_round_at"], cup.table()["Late"]) == (1, None, 0)
    cup.start()
    assert names_in(cup.all("pairings", round=2)[-1]) == [higher]
    cup.give_to(*(names_in(each)[0] for each in cup.all("pairings", round=2)[:2]))
    assert cup.see()["accepts_entries"]
    assert not cup.start()["accepts_entries"]
    refused(cup.join(ana), 409, "entries_closed")


def test_a_knockout_is_seeded_by_rating_and_a_double_loss_gives_a_bye(ana, later):
    cup = Cup(ana, format="knockout", break_seconds=None)
    *_, f = cup.enter(*"ABCDEF")
    Rating.objects.create(player_id=f.id, players=2, mean=1700, doubt=50, matches=20, rating=1700)
    cup.start()
    assert [names_in(each) for each in cup.all("pairings")] == [["F"], ["C", "D"], ["A"], ["B", "E"]]
    refused(cup.join(ana), 409, "entries_closed")
    refused(cup.rule(cup.pairing_of("F"), None), 409, "ruling_closed")
    ok(cup.rule(cup.pairing_of("C"), None))
    cup.give_to("B", "E")
    cup.start()
    assert [names_in(each) for each in cup.all("pairings", round=2)] == [["F"], ["A", "E"]]
    refused(cup.rule(cup.pairing_of("B"), "B"), 409, "ruling_closed")
    cup.give_to("E")
    ok(cup.command("withdraw", f))
    refused(cup.join(f), 409, "entries_closed")
    assert cup.start()["status"] == "finished"
    assert cup.table("rank") == {"E": 1, "F": 2, "A": 3, "B": 5, "C": 5, "D": 5}


def test_a_ruling_ends_a_match_and_can_be_changed_until_a_day_after_the_end(ana, later):
    cup = Cup(ana, rounds=1, target=3)
    a, b = cup.enter("A", "B")
    cup.start()
    cup.check_in(a)
    match, pairing = cup.check_in(b), cup.pairing_of("A")
    refused(cup.rule(pairing, cup.id), 400, "invalid")
    ruled = ok(cup.rule(pairing, "B", "A looked\nat B's hand."))
    assert (ruled["decided_by"], ruled["wins"], ruled["note"]) == (
        "organiser",
        [0, 3],
        "A looked at B's hand.",
    )
    assert ruled == ok(a.get(f"{cup.path}/pairings"))["results"][0]
    assert (a.see(match)["end_reason"], a.see(match)["you"]["outcome"]) == ("organiser", "lost")
    later(DAY - 1)
    cup.give_to("A")
    assert (cup.see()["status"], cup.table(), a.see(match)["winner"]) == ("finished", {"A": 1, "B": 0}, 1)
    later(1)
    refused(cup.rule(pairing, "B"), 409, "ruling_closed")


def test_an_organiser_who_plays_rules_only_against_themselves(ana):
    cup = Cup(ana)
    ok(cup.join(ana))
    cup.enter("B")
    cup.start()
    for winner in ("Ana", None):
        refused(cup.rule(cup.pairing_of("Ana"), winner), 403, "own_pairing")
    cup.give_to("B")


def test_cancelling_ends_every_match_and_counts_one_that_has_just_ended(ana, later, monkeypatch):
    monkeypatch.setattr(tables, "TABLES_AT_ONCE", 1)
    cup = Cup(ana)
    cup.enter(*"ABCDEFGH")
    cup.start()
    later(0)
    winner, loser = names_in(cup.all("pairings")[0])
    cup.check_in(cup.people[winner])
    ok(cup.people[loser].command(cup.check_in(cup.people[loser]), "resign"))
    assert ok(cup.command("cancel"))["status"] == "cancelled"
    later(0)
    assert ok(cup.command("cancel")) == cup.see()
    ends = [(each["match_status"], each["decided_by"]) for each in cup.all("pairings")]
    assert ends == [("finished", "forfeit"), *[("abandoned", None)] * 3]
    assert {name for name, points in cup.table().items() if points} == {winner}


def test_a_large_round_is_paired_after_the_answer_and_only_as_the_entries_then_stand(ana, later, monkeypatch):
    monkeypatch.setattr(director, "MOST_PAIRED_IN_PROCESS", 2)
    cup = Cup(ana)
    a, *_ = cup.enter("A", "B", "C")
    assert (cup.start()["status"], cup.see()["round"]) == ("playing", 0)

    def solve_while_someone_withdraws(problem):
        ok(cup.command("withdraw", a))
        return director.matching.solve(problem)

    monkeypatch.setattr(director.matching, "solve_in_another_process", solve_while_someone_withdraws)
    later(0)
    assert [names_in(each) for each in cup.all("pairings")] == [["B", "C"]]


def test_it_starts_at_its_time_or_is_cancelled_for_lack_of_entries(ana, later):
    full, empty = (Cup(ana, starts_at="2030-01-01T00:01:00Z") for _ in range(2))
    full.enter("A", "B")
    empty.enter("A")
    later(59)
    assert full.see()["status"] == empty.see()["status"] == "open"
    later(1)
    assert (full.see()["round"], empty.see()["status"]) == (1, "cancelled")
    full.give_to("A")
    later(30)
    assert (full.see()["status"], full.see()["round"]) == ("finished", 1)


def test_it_ends_after_thirty_days_of_waiting_for_its_organiser(ana, later):
    unstarted, started = Cup(ana), Cup(ana, break_seconds=None)
    started.enter("A", "B", "C")
    started.start()
    started.give_to("A")
    later(30 * DAY - 1)
    assert (unstarted.see()["status"], started.see()["status"]) == ("open", "playing")
    later(1)
    assert (unstarted.see()["status"], started.see()["status"]) == ("cancelled", "finished")


def test_the_computer_finishes_a_round_whose_time_is_up(ana, later):
    cup = Cup(ana, rounds=1, round_seconds=60, turn_seconds=DAY)
    people = cup.enter("A", "B")
    assert cup.start()["round_ends_at"] == "2030-01-01T00:01:00.000Z"
    for person in people:
        cup.check_in(person)
    later(59)
    assert cup.pairing_of("A")["match_status"] == "playing"
    later(1)
    assert (cup.see()["status"], cup.pairing_of("A")["decided_by"]) == ("finished", "play")


def test_downtime_does_not_run_the_rounds_clock_out(ana, later, wait):
    cup = Cup(ana, rounds=1, round_seconds=60)
    a, _ = cup.enter("A", "B")
    cup.start()
    cup.check_in(a)
    later(3600, heartbeat=False)
    wait(1, work=False, heartbeat=False)
    Uptime(id=1, beat_at=timezone.now(), back_at=timezone.now() - timedelta(seconds=1)).save()
    run_director()
    assert (cup.pairing_of("A")["match_status"], cup.see()["round_ends_at"]) == (
        "waiting",
        "2030-01-01T01:01:00.000Z",
    )


def test_an_app_is_told_who_must_check_in_and_of_the_end(club, later):
    cup, unplayed = Cup(club.api, rounds=1, check_in_seconds=5), Cup(club.api)
    for name in "ab":
        club.member(name, name=name)
        ok(cup.add(name), 201)
    cup.start()
    match_id = cup.pairing_of("a")["match_id"]
    assert sorted((each["type"], each["external_id"]) for each in club.notices()) == [
        ("seat_changed", "a"),
        ("seat_changed", "b"),
    ]
    ok(unplayed.command("cancel"))
    later(5)
    notices = club.notices()
    assert [each["type"] for each in notices].index("tournament_ended") == len(notices) - 1
    assert {(each["tournament_id"], each["match_id"]) for each in notices} == {(cup.id, match_id)}
