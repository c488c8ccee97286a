"""A recommendation says what the move buys, and is the natural move where the choice does not matter."""

from collections import Counter
from functools import partial
from itertools import islice

from bots.advice import chances, rate_moves
from bots.advice.gains import GAINS, Prospects, gain
from bots.advice.reasons import names_only_a_cost
from bots.levels.situation import Situation, option_of
from games.advice.verdicts import rated_moves
from games.engine.table import TABLE_SIZES
from tests.bots.positions import position, random_games, seen


def test_no_recommendation_in_1000_positions_names_only_a_cost(monkeypatch):
    monkeypatch.setattr(chances, "judge", partial(chances.judge, deals=100))
    said = Counter()
    for players in TABLE_SIZES:
        for match in map(seen, islice(random_games(players, 10), 200)):
            best = rate_moves(match, 1)[0]
            said["positions"] += 1
            if names_only_a_cost(Situation.of(match), option_of(best.move)):
                said[best.gain] += 1
                assert rated_moves([best.to_store()], "en")[0]["reason"] == f"{best.reason.en} {best.gain.en}"
    assert said["positions"] == 1000
    assert min(said[GAINS[name]] for name in ("points now", "lead", "cutter")) > 0


def test_with_a_king_led_the_king_is_recommended_before_a_point_that_is_no_better():
    match = seen(position("KS 9H 9D JC", "KH 10H QD 8C", moves="KS"))
    assert {rate_moves(match, seed)[0].move for seed in range(8)} == {"KH"}


def test_a_surprising_move_is_explained_by_what_its_playouts_show():
    at = Situation.of(seen(position("AH 9H 9D JC", "7H KH QD 8C", moves="AH")))

    def said(discard, cut):
        return gain(at, "K", {"K": Prospects(*discard), "7": Prospects(*cut)}, ahead=True)

    assert said((0, 0, 4.5), (0.6, 1, 3)) == GAINS["cutter"]
    assert said((0, 0, 3), (0.6, 1, 3)) == GAINS["game"]
    assert gain(at, "7", {}, ahead=True) is None


def test_a_stored_gain_is_read_in_every_language():
    for text in GAINS.values():
        stored = {
            "move": "KH",
            "win_chance": 1,
            "reason": {"en": "x"},
            "gain": {"en": text.en, "ro": text.ro},
        }
        assert (
            len({rated_moves([stored], language)[0]["reason"] for language in ("en", "ro", "cs", "hu")}) == 4
        )
