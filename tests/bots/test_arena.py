import json
import random
import subprocess
import sys
from collections import Counter
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from bots.arena import tables
from bots.arena.contests import run
from bots.arena.deals import Contest
from bots.arena.tally import Tally
from bots.management.commands.arena import Command
from games.engine.records import replay_record
from games.engine.rules import rules_for
from games.matches.record_form import MatchRecord, read_record
from tests.support.processes import ROOT

HERE = "tests.bots.test_arena"


def first_move(match):
    return match["you"]["legal_moves"][0]


def any_move(match):
    return random.choice(match["you"]["legal_moves"])


def cheat(match):
    match["you"]["legal_moves"].append("joker")
    return "joker"


def crash(match):
    return match["nothing"]


def arena(line):
    out, err = StringIO(), StringIO()
    call_command(Command(), *line.split(), stdout=out, stderr=err)
    return out.getvalue()


def test_json_goes_to_standard_output_and_progress_to_standard_error(capsys):
    result = json.loads(arena("medium/cautious random --players 3 --games 31 --jobs 1 --json"))
    assert list(result) == ["games", "ties", "wins", "share", "ci95", "ms_per_move"]
    assert result["games"] == 31
    assert result["share"] == pytest.approx(result["wins"] / (31 - result["ties"]), abs=1e-4)
    assert "0/31" in capsys.readouterr().err


def test_the_plain_report_names_an_equal_players_share():
    assert "an equal player's is 20.0%" in arena("Medium beginner --players 5 --games 5 --jobs 1")


def test_a_seed_gives_the_same_games_whatever_the_jobs():
    def record(seed, jobs):
        tally = run(Contest("beginner", f"{HERE}:any_move", 4, 60, seed), jobs)
        return tally.deals, tally.moves, tally.habits

    assert record(1, jobs=1) == record(1, jobs=2) != record(2, jobs=1)


@pytest.mark.parametrize(("players", "sides"), [(2, 2), (3, 3), (4, 2), (5, 5), (6, 3)])
def test_replaying_each_deal_on_every_side_gives_a_player_an_equal_share_against_itself(players, sides):
    tally = run(Contest(f"{HERE}:first_move", f"{HERE}:first_move", players, 30))
    assert tally.share == pytest.approx(1 / sides)


def test_the_interval_counts_a_deal_as_one_sample():
    independent = Tally(deals=Counter({(0, 2): 250, (1, 2): 500, (2, 2): 250}))
    repeated = Tally(deals=Counter({(0, 2): 500, (2, 2): 500}))
    assert independent.ci95 == pytest.approx(1.96 * (0.25 / 2000) ** 0.5, rel=0.01)
    assert repeated.ci95 == pytest.approx(1.96 * (0.25 / 1000) ** 0.5, rel=0.01)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("grandmaster random", "Unknown player 'grandmaster'"),
        ("medium medium/sly", "Unknown style 'sly'"),
        ("medium no_such_module:choose", "Cannot import 'no_such_module'"),
        (f"medium {HERE}:HERE", "no function 'HERE'"),
        (f"{HERE}:cheat medium", "illegal move 'joker'"),
        (f"medium {HERE}:crash", "raised KeyError"),
        ("medium random --players 7", "2 to 6 players"),
        ("medium random --rules poker", "'preset' must be one of"),
        ('medium random --rules {"burn":true}', "Unknown rule 'burn'"),
        ('medium random --players 4 --rules {"sides":3}', "'sides' must be one of 2, 4 with 4 players"),
        ("medium random --rules {stakes}", "not JSON"),
        ("medium random --records /", "Cannot write /"),
        ("medium random --games 0", "at least 1"),
        ("medium random --jobs 0", "at least 1"),
    ],
)
def test_a_mistake_is_named(line, message):
    with pytest.raises(CommandError, match=message):
        arena(line)


def test_records_hold_every_game_in_order_under_the_contests_rules(tmp_path):
    path = tmp_path / "games.jsonl"
    line = 'medium beginner --players 6 --games 7 --jobs 1 --json --rules {"preset":"sedma","sides":2}'
    result = json.loads(arena(f"{line} --records {path}"))
    records = [read_record(MatchRecord.read(json.loads(line))) for line in path.read_text().splitlines()]
    assert [record.rules for record in records] == [rules_for(6, "sedma", sides=2)] * 7
    winners = [replay_record(record)["games"][0]["winner"] for record in records]
    assert sum(winner == number % 2 for number, winner in enumerate(winners)) == result["wins"]
    with pytest.raises(CommandError, match="Unknown player"):
        arena(f"medum beginner --records {path}")
    assert len(path.read_text().splitlines()) == 7


@pytest.mark.parametrize("searcher", ["monte_carlo", "tree_search"])
def test_a_searcher_beats_random_play(searcher):
    tally = run(Contest(f"bots.arena.{searcher}:choose", "random", 2, 10, rules=rules_for(2, "sedma")))
    assert tally.share - tally.ci95 > 0.5


@pytest.mark.parametrize(
    ("line", "rows"),
    [
        ("ladder --levels medium beginner", 3),
        ("styles --levels medium", 12),
        ("strength --field random", 6),
        ("house --players 6", 11),
        ("hints --players 5 --rules sedma", 6),
    ],
)
def test_the_tables_are_markdown(line, rows, capsys):
    tables.main([*line.split(), "--games", "1", "--jobs", "1"])
    assert sum(row.startswith("| ") for row in capsys.readouterr().out.splitlines()) == rows


def test_the_table_of_luck_has_a_column_for_each_fifth_that_occurs(capsys):
    tables.main(["luck", "--games", "2", "--players", "2", "5"])
    assert "| 0–20% |" in capsys.readouterr().out


def test_only_the_all_seeing_player_is_shown_the_cards_and_it_wins_by_them():
    tally = run(Contest("all-seeing", "medium", 4, 40))
    assert tally.share - tally.ci95 > 0.6


def test_the_arena_runs_without_django():
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "bots.arena",
        "medium",
        "random",
        "--games",
        "4",
        "--json",
    ]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert json.loads(done.stdout)["games"] == 4
    assert "games.engine" in done.stderr
    assert "django" not in done.stderr
