"""What an app or a tournament can do with a match: check-in, rulings, withdrawals and calling time."""

import pytest
from django.core.management import call_command

from games.engine import refusals
from games.engine.outcomes import missed_check_in, side_outcome
from games.matches.services import organising
from games.storage import store
from tests.support.client import Person, ok, on_turn, refused
from tests.support.organising import CUP, IN_A_TOURNAMENT, check_in
from tests.support.worker import run_tasks


@pytest.fixture
def four(http, wait):
    yield [Person(http, f"Player {seat}") for seat in range(4)]
    call_command("verify")


def outcomes(match):
    return [seat["outcome"] for seat in match["seats"]]


def by_side(match):
    return [side_outcome(store.load(match["id"]).state, side) for side in (0, 1)]


def invitations(person):
    return [match["id"] for match in ok(person.get("/inbox"))["invitations"]]


def stats(person):
    return ok(person.get("/players/me"))["stats"]


def in_play(seats, **options):
    match = check_in(seats, **options)
    for person in filter(None, seats):
        person.join(match)
    return match


def test_a_check_in_starts_when_everyone_has_joined(four):
    ok(four[0].request("PATCH", "/players/me", json={"accepts_invitations": False}))
    match = check_in(four)
    assert (match["starts_at"], match["check_in_seconds"]) == ("2030-01-01T00:03:00.000Z", 180)
    assert [invitations(person) for person in four] == [[match["id"]]] * 4
    joined = [person.join(match) for person in four]
    assert [(each["status"], each["you"]["seat"]) for each in joined] == [
        ("waiting", 0),
        ("waiting", 1),
        ("waiting", 2),
        ("playing", 3),
    ]
    assert (joined[0]["you"]["outcome_if_left"], joined[3]["starts_at"]) == ("lost", None)


def test_nobody_can_change_the_seats_of_a_check_in(http, four):
    match, stranger = check_in(four, visibility="public"), Person(http)
    four[0].join(match)
    for person in four[:2]:
        for name, body in (("start", {}), ("seat", {"seat": 1}), ("kick", {"seat": 1}), ("cancel", {})):
            refused(person.command(match, name, **body), 403, "checking_in")
    refused(stranger.post("/matches/join", code=match["code"]), 403, "checking_in")
    refused(four[1].post("/matches/join", code=match["code"], seat=2), 409, "seat_taken")
    assert stranger.see(match)["code"] is None
    assert ok(stranger.get("/lobby", rules="any"))["results"] == []


def test_declining_or_leaving_a_check_in_is_only_absence(four):
    ana, bogdan = four[:2]
    match = check_in([ana, bogdan])
    ana.join(match)
    left = ok(ana.command(match, "leave"))
    declined = ok(bogdan.command(match, "decline"))
    assert ok(bogdan.command(match, "decline")) == declined
    assert (left["status"], [seat["invited"]["id"] for seat in declined["seats"]]) == (
        "waiting",
        [ana.id, bogdan.id],
    )
    assert (invitations(ana), invitations(bogdan)) == ([match["id"]], [])
    bogdan.join(match)
    assert ana.join(match)["status"] == "playing"


def test_a_pair_that_never_comes_loses_to_the_pair_that_did(four, wait):
    match = check_in(four)
    for person in four[::2]:
        person.join(match)
    wait(179)
    assert four[0].see(match)["status"] == "waiting"
    wait(1)
    over = four[1].see(match)
    assert (over["status"], over["end_reason"], over["game"]) == ("finished", "forfeit", None)
    assert outcomes(over) == ["won", "lost", "won", "lost"]
    assert (stats(four[0]), invitations(four[1])) == ({"matches": 1, "wins": 1}, [])
    assert missed_check_in(store.load(match["id"]).state) == (1,)
    assert ok(four[0].get(f"/matches/{match['id']}/record"))["games"] == []
    assert all(event["text"] for event in four[1].update(match, text=True)["events"])


def test_a_late_partner_takes_their_seat_from_the_computer(four, wait):
    match = check_in(four, **IN_A_TOURNAMENT)
    for person in four[:3]:
        person.join(match)
    wait(180)
    seen = four[3].see(match)
    assert (seen["status"], seen["seats"][3]["away"]) == ("playing", "left")
    assert four[3].join(match)["seats"][3]["away"] is None


def test_a_check_in_that_nobody_comes_to_is_abandoned(four, wait):
    match = check_in(four[:2])
    wait(180)
    over = four[0].see(match)
    assert (over["status"], over["end_reason"], by_side(match)) == ("abandoned", "forfeit", ["lost", "lost"])


def test_a_deleted_player_is_out_of_a_check_in_at_once(four):
    ana, bogdan = four[:2]
    match = check_in([ana, bogdan])
    ana.join(match)
    bogdan.request("DELETE", "/players/me")
    assert outcomes(ana.see(match)) == ["won", "lost"]
    assert check_in([ana, bogdan])["winner"] == 0


def test_check_ins_count_towards_no_limit(four, settings):
    settings.MAX_OPEN_MATCHES = 1
    in_play(four[:2])
    four[0].create()
    assert four[0].see(in_play(four[:2]))["status"] == "playing"
    refused(four[0].post("/matches"), 429, "rate_limited")


def test_a_withdrawal_loses_to_an_opponent_who_has_not_come_yet(four):
    waiting, playing = check_in(four[:2], **IN_A_TOURNAMENT), in_play(four[2:], **IN_A_TOURNAMENT)
    for match in (waiting, playing, waiting):
        organising.forfeit(match["id"], 0, only_in_check_in=True)
    assert (by_side(waiting), outcomes(four[1].see(waiting))) == (["lost", "won"], ["lost", None])
    assert by_side(playing) == [None, None]
    organising.forfeit(playing["id"], 1)
    assert outcomes(four[2].see(playing)) == ["won", "lost"]


@pytest.mark.parametrize("winner", [1, None])
@pytest.mark.parametrize("opened", [check_in, in_play])
def test_the_organiser_ends_a_match_with_a_note(four, opened, winner):
    match = opened(four[:2])
    for _ in range(2):
        organising.end(match["id"], winner, "The lights went out.")
    over = four[0].see(match)
    assert (over["end_reason"], over["end_note"], over["winner"]) == (
        "organiser",
        "The lights went out.",
        winner,
    )
    assert outcomes(over) == ([None, None] if winner is None else ["lost", "won"])
    assert [stats(person) for person in four[:2]] == [{"matches": 0, "wins": 0}] * 2
    with pytest.raises(refusals.MatchIsOver):
        organising.end(match["id"], 0)
    with pytest.raises(refusals.NoSuchSide):
        organising.end(match["id"], 2)


def test_a_table_of_computers_plays_itself_out(four):
    match = check_in([None, None], **IN_A_TOURNAMENT)
    run_tasks()
    assert sorted(by_side(match)) == ["lost", "won"]


def test_in_a_tournament_computers_win_against_someone_who_stays_away(four, wait):
    match = in_play([four[0], None], **IN_A_TOURNAMENT)
    seen = four[0].see(match)
    assert seen["tournament"] == {"id": CUP.id, "name": "Cup", "round": 2}
    refused(four[0].command(match, "hint", turn=1), 403, "hints_unavailable")
    assert ok(four[0].command(match, "leave"))["status"] == "playing"
    wait(0)
    wait(60)
    assert outcomes(four[0].see(match)) == ["lost", "won"]
    again = ok(four[0].command(match, "rematch"))
    assert (again["tournament"], again["check_in_seconds"], again["absence"]) == (None, None, "stand_in")


def test_in_a_tournament_both_lose_after_a_minute_with_nobody_there(four, wait):
    match = in_play(four[:2], **IN_A_TOURNAMENT)
    ok(four[0].command(match, "leave"))
    wait(30)
    seats = ok(four[1].command(match, "leave"))["seats"]
    assert [seat["forfeits_at"] for seat in seats] == ["2030-01-01T00:01:30.000Z"] * 2
    wait(59)
    assert four[0].see(match)["status"] == "playing"
    wait(1)
    over = four[0].see(match)
    assert (over["status"], outcomes(over), by_side(match)) == ("abandoned", ["lost"] * 2, ["lost"] * 2)


def test_when_time_is_up_the_computer_finishes_for_everyone_and_the_result_stands(four):
    people = four[:2]
    match = in_play(people, **IN_A_TOURNAMENT)
    mover, before = on_turn(people, match)
    for _ in range(2):
        organising.play_out(match["id"])
    seen = mover.see(match)
    assert (seen["played_out"], seen["you"]["legal_moves"], ok(mover.get("/inbox"))["turns"]) == (
        True,
        [],
        [],
    )
    refused(mover.command(match, "moves", turn=1, move=before["you"]["legal_moves"][0]), 409, "played_out")
    run_tasks()
    over = mover.see(match)
    assert over["end_reason"] == "won"
    assert outcomes(over) == by_side(match) == (["lost", "won"] if over["winner"] else ["won", "lost"])


def test_calling_time_closes_a_check_in(four):
    match = check_in(four, **IN_A_TOURNAMENT)
    for person in four[:2]:
        person.join(match)
    organising.play_out(match["id"])
    run_tasks()
    assert four[0].see(match)["end_reason"] == "won"
