import json
import sqlite3
from contextlib import closing

import pytest
import uvloop

from tests.benchmarks.figures import Tally, nothing_lost, percentile_ms
from tests.benchmarks.load import Audit, Load, Plan
from tests.benchmarks.report import render
from tests.benchmarks.staircase import Staircase
from tests.support.servers import EmbeddedServer

TABLES, MOVES = 2, 6


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    with EmbeddedServer(tmp_path_factory.mktemp("benchmark")) as running:
        yield running


def play(server, before=lambda load: None, after=lambda load: None):
    async def one_round():
        load = Load(server.port)
        await load.open(TABLES)
        before(load)
        played = await load.play(Plan.flat_out(TABLES, MOVES))
        after(load)
        return Tally(played, await load.close())

    return uvloop.run(one_round())


def test_it_plays_and_reports(own_server):
    tally = play(own_server)
    assert (len(tally.played.delays), tally.played.errors) == (TABLES * MOVES, [])
    assert tally.audit == Audit(acknowledged=TABLES * MOVES, stored=TABLES * MOVES)
    result = json.loads(json.dumps({"load": {"ours": tally.figures()}, "targets": nothing_lost([tally])}))
    lines = [line.split() for line in render("smoke", result).splitlines()]
    assert ["acknowledged", "moves", str(TABLES * MOVES)] in lines
    assert ["lost", "moves", "0", "0", "yes"] in lines


def test_it_notices_a_move_that_is_gone_from_the_log(own_server):
    def erase_a_move(load):
        with closing(sqlite3.connect(own_server.data_dir / "septica.sqlite3")) as database, database:
            match = load.tables[0].id.replace("-", "")
            # Not deleted: the server would refuse a log with a gap before the generator could see it.
            not_theirs = "data = replace(data, '\"player\"', '\"timeout\"')"
            database.execute(f"UPDATE games_event SET {not_theirs} WHERE match_id = ? AND turn = 3", [match])

    targets = nothing_lost([play(own_server, after=erase_a_move)])
    assert targets["lost_moves"] == {"value": 1, "at_most": 0, "met": False}


def test_a_refused_move_is_an_error_and_is_not_acknowledged(own_server):
    def spoil_tokens(load):
        for seat in load.tables[0].seats:
            seat.token = "sep_unknown"

    tally = play(own_server, before=spoil_tokens)
    assert ["401" in error for error in tally.played.errors] == [True]
    assert tally.audit == Audit(acknowledged=MOVES, stored=MOVES)


def test_another_move_in_its_place_counts_as_lost():
    assert Audit.of({1: "7H", 2: "KS"}, {1: "7H", 2: "KD", 3: "gata"}).lost == 1


@pytest.mark.parametrize("unlucky_trial", [None, 0, 3])
def test_the_staircase_finds_a_limit_although_one_trial_fails_by_chance(unlucky_trial):
    stair = Staircase(1200, 4000)
    for trial in range(12):
        stair.note(stair.count < 2000 and trial != unlucky_trial)
    assert stair.limit() == pytest.approx(2000, rel=0.1)


def test_a_limit_that_was_never_crossed_is_not_reported():
    stair = Staircase(1200, 1400)
    for _ in range(5):
        stair.note(True)
    assert (stair.count, stair.limit()) == (1400, None)


def test_a_limit_that_a_much_larger_trial_has_held_beyond_is_not_reported():
    stair = Staircase(240, 4000)
    for held in [False, False, *[True] * 6]:
        stair.note(held)
    assert stair.limit() is None


def test_percentiles_are_by_nearest_rank():
    delays = range(200, 0, -1)
    assert [percentile_ms(delays, percent) for percent in (50, 99, 100)] == [100_000, 198_000, 200_000]
