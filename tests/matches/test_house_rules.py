import json
from io import StringIO

import pytest
from django.core.management import call_command

from games.engine.rules import PRESETS, RULE_NAMES
from games.models import Match
from tests.support.client import Person, ok, refused
from tests.support.positions import record
from tests.support.worker import play_on

DEFAULT = {
    "preset": "septica",
    "continuing": "opponent",
    "last_trick": False,
    "ties": "void",
    "stakes": False,
    "sides": 2,
    "eights_cut": True,
    "next_opener": "rotate",
}
ZSIROZAS = {"ties": "last_trick", "stakes": True, "eights_cut": False}


@pytest.mark.parametrize(
    ("sent", "shown"),
    [
        (None, {}),
        ([], {}),
        ({"preset": None, "sides": 2.0, "stakes": None}, {}),
        ({"preset": "Zsirozas"}, {"preset": "zsirozas", **ZSIROZAS}),
        (ZSIROZAS, {"preset": "zsirozas", **ZSIROZAS}),
        ({"preset": "zsirozas", "stakes": "false"}, {"preset": None, **ZSIROZAS, "stakes": False}),
        ({"sides": "4"}, {"preset": None, "sides": 4}),
    ],
)
def test_a_match_shows_every_rule_and_the_preset_that_they_equal(ana, sent, shown):
    match = ana.create(players=4, rules=sent)
    assert match["rules"] == DEFAULT | shown
    assert ana.create(players=4, rules=match["rules"])["rules"] == match["rules"]
    assert Match.objects.get(id=match["id"]).preset == (match["rules"]["preset"] or "")


@pytest.mark.parametrize(
    ("path", "rules", "field", "cause"),
    [
        ("/matches", {"burn": True}, "rules.burn", "Unknown field"),
        ("/matches", {"sides": 3}, "rules.sides", "the 4 players evenly: 2, 4"),
        ("/matches", {"preset": "poker"}, "rules.preset", "septica, sedma, zsirozas"),
        ("/matches", {"stakes": 2}, "rules.stakes", "true or false"),
        ("/matches", "sedma", "rules", "JSON object"),
        ("/quick-match", {"stakes": True}, "rules.stakes", "The fields are: preset"),
    ],
)
def test_a_bad_rule_is_refused_by_name(ana, path, rules, field, cause):
    (error,) = refused(ana.post(path, players=4, rules=rules), 400, "invalid")["errors"]
    assert error["field"] == field
    assert cause in error["detail"]


def test_six_play_as_two_teams_with_plain_eights_to_one_win_and_keep_that_in_a_rematch(ana):
    match = ana.create(players=6, bots=[{}] * 5, target=1, rules={"preset": "sedma", "sides": 2})
    assert [seat["side"] for seat in match["seats"]] == [0, 1] * 3
    assert match["game"]["cutting_ranks"] == ["7"]
    match = play_on([ana], match)
    (result,) = match["results"]
    assert (sum(result["points"]), match["wins"][match["winner"]]) == (9, result["stake"])
    again = ok(ana.command(match, "rematch"))
    assert (again["rules"], again["target"]) == (match["rules"], 1)


@pytest.mark.parametrize(
    ("settings", "version"), [({}, 1), ({"target": 1}, 2), ({"target": 3, "rules": {"preset": "sedma"}}, 2)]
)
def test_a_record_replays_to_the_same_end_and_the_log_verifies(ana, http, settings, version, tmp_path):
    match = play_on([ana], ana.create(bots=[{}], **settings))
    written = ok(ana.get(f"/matches/{match['id']}/record"))
    assert written["format"] == f"septica-record/{version}"
    assert written.get("rules") == (match["rules"] if version == 2 else None)
    replay = ok(http.post("/replays", json=written))
    assert (replay["wins"], replay["winner"]) == (match["wins"], match["winner"])
    assert [game["stake"] for game in replay["games"]] == [result["stake"] for result in match["results"]]
    (tmp_path / "record.json").write_text(json.dumps(written))
    call_command("replay", str(tmp_path / "record.json"), stdout=(printed := StringIO()))
    assert json.loads(printed.getvalue()) == replay
    call_command("verify", stdout=StringIO())


def test_the_first_format_takes_no_rules(http):
    sent = record("KH KS 9D JC", "7C 10D QH 8S") | {"rules": {"preset": "sedma"}}
    assert refused(http.post("/replays", json=sent), 400, "invalid")["errors"][0]["field"] == "rules"


def test_the_lobby_lists_other_rules_and_targets_only_when_asked(ana):
    settings = [{}, {"target": 5}, {"rules": {"preset": "sedma"}}, {"rules": {"stakes": True}}]
    usual, long, sedma, house = (ana.create(visibility="public", **each)["id"] for each in settings)

    def listed(**query):
        return {match["id"] for match in ok(ana.get("/lobby", **query))["results"]}

    assert listed() == {usual}
    assert listed(rules="any") == {usual, long, sedma, house}
    assert listed(rules="sedma") == {sedma}
    assert "rules=any" in ok(ana.get("/lobby", rules="any", limit=1))["next"]


def test_quick_match_pairs_only_those_who_ask_for_the_same_preset(http, ana, bogdan):
    def quick(person, **body):
        return ok(person.post("/quick-match", wait_seconds=60, **body))

    sedma, usual = quick(ana, rules={"preset": "sedma"}), quick(bogdan)
    assert (sedma["rules"]["preset"], usual["rules"]["preset"]) == ("sedma", "septica")
    assert quick(Person(http), rules={"preset": "sedma"})["id"] == sedma["id"]


def test_an_idempotency_key_tells_rules_apart_but_not_ways_to_write_them(ana):
    def create(**body):
        return ana.request("POST", "/matches", {"Idempotency-Key": "once"}, json=body)

    assert ok(create(), 201)["id"] == ok(create(rules=DEFAULT), 201)["id"]
    refused(create(rules={"stakes": True}), 409, "idempotency_conflict")


def test_every_choice_in_the_list_of_rules_makes_a_match_and_is_worded_in_both_languages(http, ana):
    english, romanian = (ok(http.get("/rules", headers={"Accept-Language": each})) for each in ("en", "ro"))
    assert [preset["id"] for preset in english["presets"]] == list(PRESETS)
    assert [rule["id"] for rule in english["rules"]] == list(RULE_NAMES)
    for preset in english["presets"]:
        assert ana.create(rules=preset["rules"])["rules"]["preset"] == preset["id"]
    for rule, translated in zip(english["rules"], romanian["rules"], strict=True):
        for choice, in_romanian in zip(rule["values"], translated["values"], strict=True):
            assert choice["meaning"] != in_romanian["meaning"]
            players = choice["value"] if rule["id"] == "sides" else 2
            shown = ana.create(players=players, rules={rule["id"]: choice["value"]})["rules"][rule["id"]]
            assert str(shown).lower() == choice["value"]
    assert english["tables"][-1] == {"players": 6, "sides": 3, "possible_sides": [2, 3, 6], "deck_size": 30}
