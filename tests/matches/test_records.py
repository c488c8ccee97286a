import json
from copy import deepcopy
from random import Random

import pytest

from games.engine.deck import shuffled
from tests.support.client import ok, refused
from tests.support.positions import random_game, record
from tests.support.processes import septica
from tests.support.worker import play_on

EXAMPLE = record("KH KS 9D JC", "7C 10D QH 8S", stock="AH 9C AD 9S", moves="KH 7C KS 10D")
REPLAYED = {
    "wins": [0, 0],
    "winner": None,
    "games": [
        {
            "finished": False,
            "points": [1, 0],
            "winner": None,
            "all_points": False,
            "stake": 0,
            "tricks": [{"opener": 0, "cards": ["KH", "7C", "KS", "10D"], "holder": 0, "points": 1}],
            "hands": [["9D", "JC", "AH", "AD"], ["8S", "9C", "9S", "QH"]],
            "legal_moves": ["9D", "JC", "AH", "AD"],
        }
    ],
}


def won_match():
    chance, games, wins = Random(3), [], [0, 0, 0]
    while 2 not in wins:
        opener, deck = len(games) % 3, shuffled(3, chance)
        end, moves = random_game(3, opener, deck, chance)
        games.append({"opener": opener, "deck": list(deck), "moves": moves})
        wins = [count + (side == end.winner) for side, count in enumerate(wins)]
    return {"format": "septica-record/1", "players": 3, "target": 2, "games": games}


def test_an_unfinished_game_is_replayed(http):
    assert ok(http.post("/replays", json=EXAMPLE)) == REPLAYED


def test_a_matchs_record_holds_its_finished_games_and_replays_to_its_result(http, ana):
    match = ana.create(players=5, bots=[{}] * 4)
    path = f"/matches/{match['id']}/record"
    assert ok(http.post("/replays", json=ok(ana.get(path))))["games"] == []
    play_on([ana], match, done=lambda seen: seen["game"]["number"] == 2)
    assert len(ok(ana.get(path))["games"]) == 1
    match = play_on([ana], match)
    replayed = ok(http.post("/replays", json=ok(ana.get(path))))
    assert (replayed["wins"], replayed["winner"]) == (match["wins"], match["winner"])
    assert [game["points"] for game in replayed["games"]] == [result["points"] for result in match["results"]]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda games: games[0]["deck"].pop(), "29 cards"),
        (lambda games: games[0]["deck"].__setitem__(0, games[0]["deck"][1]), "twice"),
        (lambda games: games[0]["deck"].__setitem__(0, "gata"), "not a card"),
        (
            lambda games: games[0].update(
                deck=[card for card in shuffled(2, Random(0)) if card[:-1] != "A"] + ["AH", "AD"]
            ),
            "lacks AC",
        ),
        (lambda games: games[0].update(opener=3), "does not have"),
        (lambda games: games[1].update(opener=0), "seat 1, not 0"),
        (lambda games: games[0]["moves"].pop(), "unfinished"),
        (lambda games: games.append(games[0]), "after the match was won"),
    ],
)
def test_a_wrong_record_is_refused_with_its_cause(http, damage, cause):
    damaged = won_match()
    damage(damaged["games"])
    assert cause in refused(http.post("/replays", json=damaged), 422, "invalid_record")["detail"]


def test_an_illegal_move_is_placed(http):
    damaged = won_match()
    damaged["games"][1]["moves"].append("gata")
    problem = refused(http.post("/replays", json=damaged), 422, "illegal_move")
    assert (problem["game"], problem["move_number"]) == (2, len(damaged["games"][1]["moves"]))
    wrong = deepcopy(EXAMPLE)
    wrong["games"][0]["moves"][2] = "9D"
    problem = refused(http.post("/replays", json=wrong), 422, "illegal_move")
    assert problem["detail"] == "Game 1, move 3: 9D cannot continue this trick: play a K or a 7, or say gata."


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_command_reads_a_file_as_an_editor_saves_it(tmp_path, encoding):
    text = json.dumps(EXAMPLE, indent="\t").replace('"KH"', '" k♥ "').replace("\n", "\r\n")
    (tmp_path / "meci ș.json").write_bytes(text.encode(encoding))
    assert json.loads(septica("replay", "meci ș.json", cwd=tmp_path).stdout) == REPLAYED
    assert not (tmp_path / "data").exists()


def test_the_command_reads_standard_input_and_names_what_is_wrong(tmp_path):
    assert json.loads(septica("replay", "-", input=json.dumps(EXAMPLE)).stdout) == REPLAYED
    wrong = septica("replay", "-", input=json.dumps(EXAMPLE | {"players": 3}), check=False)
    assert (wrong.returncode, json.loads(wrong.stdout)["code"]) == (1, "invalid_record")
    assert "32 cards" in wrong.stderr
    assert "No such file" in septica("replay", tmp_path / "none", check=False).stderr
    assert "is empty" in septica("replay", "-", input="\ufeff\r\n", check=False).stderr
