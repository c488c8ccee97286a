import pytest

from bots import tasks
from games.models import Advice
from tests.support.client import ok, refused, seat_people
from tests.support.worker import play_on, run_tasks, take_tasks


def on_own_turn(ana):
    return play_on([ana], ana.create(bots=[{}]), done=lambda seen: True)


def test_a_hint_rates_every_legal_move_and_is_computed_once(ana):
    match = on_own_turn(ana)
    body = {"turn": match["turn"]["number"]}
    assert [ana.command(match, "hint", **body).status_code for _ in range(3)] == [202] * 3
    assert run_tasks() == 1
    moves = ok(ana.command(match, "hint", **body))["moves"]
    assert sorted(rated["move"] for rated in moves) == sorted(match["you"]["legal_moves"])
    assert moves[0]["win_chance"] == max(rated["win_chance"] for rated in moves)
    romanian = ok(ana.request("POST", f"/matches/{match['id']}/hint", {"Accept-Language": "ro"}, json=body))
    assert romanian["moves"][0]["reason"] != moves[0]["reason"]
    assert take_tasks() == []


def test_a_hint_is_only_for_a_lone_person_on_turn(http, ana):
    people, match = seat_people(http, 2)
    refused(people[0].command(match, "hint", turn=1), 403, "hints_unavailable")
    refused(ana.command(on_own_turn(ana), "hint", turn=7), 409, "stale_turn")
    refused(ana.command(ana.create(), "hint", turn=1), 409, "match_not_playing")


def test_a_lost_task_is_queued_again_by_asking_again(ana, wait):
    match = on_own_turn(ana)
    ok(ana.command(match, "hint", turn=match["turn"]["number"]), 202)
    take_tasks()
    wait(5)
    ok(ana.command(match, "hint", turn=match["turn"]["number"]), 202)
    run_tasks()
    ok(ana.command(match, "hint", turn=match["turn"]["number"]))


def test_a_hint_whose_turn_has_passed_is_dropped(ana):
    match = on_own_turn(ana)
    ok(ana.command(match, "hint", turn=match["turn"]["number"]), 202)
    ana.move(match)
    run_tasks()
    assert not Advice.objects.exists()


def test_a_review_covers_each_of_ones_own_choices_in_a_finished_game(ana):
    seen = []
    match = play_on(
        [ana], ana.create(bots=[{}]), done=lambda now: seen.append(now) or now["game"]["number"] == 2
    )
    path = f"/matches/{match['id']}/review"
    refused(ana.get(path, game=2), 409, "match_not_finished")
    ok(ana.get(path, game=1), 202)
    review, luck = take_tasks()
    for _, arguments in (review, review, luck, luck):
        tasks.advise(*arguments)
    run_tasks()
    decisions = ok(ana.get(path))["decisions"]
    choices = [then for then in seen[:-1] if len(then["you"]["legal_moves"]) > 1]
    assert [(each["turn"], each["seq"] - 1, each["move"]) for each in decisions] == [
        (then["turn"]["number"], then["seq"], then["you"]["legal_moves"][0]) for then in choices
    ]
    for decision, then in zip(decisions, choices, strict=True):
        assert decision["best_move"] in then["you"]["legal_moves"]
        assert decision["best_win_chance"] >= decision["win_chance"]
        assert decision["reason"].startswith("The expert ")
        assert not (decision["mistake"] and decision["agrees"])
        # Another try: the position as it was seen, and a verdict on every move from it.
        assert ok(ana.get(f"/matches/{match['id']}", at=decision["seq"] - 1))["you"] == then["you"]
        verdicts = {rated["move"]: rated["mistake"] for rated in decision["moves"]}
        assert sorted(verdicts) == sorted(then["you"]["legal_moves"])
        assert (verdicts[decision["move"]], verdicts[decision["best_move"]]) == (decision["mistake"], False)


def test_a_table_goes_ahead_of_advice_that_was_queued_first(ana, bogdan):
    match = on_own_turn(ana)
    ok(ana.command(match, "hint", turn=match["turn"]["number"]), 202)
    other = bogdan.create(bots=[{}])
    if other["you"]["legal_moves"]:
        bogdan.move(other)
    assert [name for name, _ in take_tasks()] == ["septica.attend", "septica.advise"]


def test_the_bots_are_listed_in_both_languages(http):
    listed = ok(http.get("/bots"))
    assert [level["name"]["ro"] for level in listed["levels"]] == ["Începător", "Mediu", "Expert"]
    assert [style["id"] for style in listed["styles"]] == [
        "cautious",
        "balanced",
        "aggressive",
        "team_player",
        "expert",
    ]


def test_the_tutorial_can_be_finished_by_trying_the_legal_moves(http):
    steps = ok(http.get("/tutorial"))["steps"]
    assert [step["number"] for step in steps] == list(range(1, 13))
    assert ok(http.get("/tutorial", headers={"Accept-Language": "ro"}))["steps"] != steps
    for path in (f"/tutorial/{step['number']}" for step in steps):
        progress = ok(http.post(path))
        while not progress["done"]:
            legal, played = progress["match"]["you"]["legal_moves"], progress["moves"]
            tries = (ok(http.post(path, json={"moves": [*played, move.lower()]})) for move in legal)
            progress = next(each for each in tries if len(each["moves"]) > len(played))
    refused(http.post("/tutorial/13"), 404, "not_found")


def test_the_luck_of_a_deal_is_given_once_the_game_is_over_and_is_in_its_review(ana):
    match = on_own_turn(ana)
    path = f"/matches/{match['id']}"
    refused(ana.get(f"{path}/luck"), 409, "match_not_finished")
    play_on([ana], match, done=lambda now: now["game"]["number"] == 2)
    refused(ana.get(f"{path}/luck", game=2), 409, "match_not_finished")
    ok(ana.get(f"{path}/luck"), 202)
    assert run_tasks() == 1
    luck = ok(ana.get(f"{path}/luck"))
    assert (luck["game"], sum(luck["deal_chances"])) == (1, pytest.approx(1))
    ok(ana.get(f"{path}/review"), 202)
    run_tasks()
    assert ok(ana.get(f"{path}/review"))["deal_chances"] == luck["deal_chances"]


def test_a_review_from_an_earlier_release_opens_at_once_and_gains_its_luck(ana, wait):
    match = play_on([ana], ana.create(bots=[{}]), done=lambda now: now["game"]["number"] == 2)
    path = f"/matches/{match['id']}/review"
    ana.get(path)
    run_tasks()
    Advice.objects.filter(kind="luck").delete()
    wait(10)
    assert ok(ana.get(path))["deal_chances"] is None
    run_tasks()
    assert len(ok(ana.get(path))["deal_chances"]) == 2
