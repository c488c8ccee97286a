"""Whatever a record's file holds, it is replayed or refused with a cause, never a crash."""

import json
from random import Random

import msgspec
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.engine.cards import MOVES
from games.engine.deck import shuffled
from games.engine.game import deal, play
from games.engine.records import FORMAT, replay_record
from games.engine.table import TABLE_SIZES
from games.http.input.json_reader import read_json
from games.http.wording import problem_for
from games.matches.record_form import MatchRecord, read_record
from tests.support.contract import check_shape

REFUSALS = {"malformed", "invalid", "too_large", "invalid_record", "illegal_move"}
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]

# too_slow measures the machine, not the parser.
seeded = settings(
    derandomize=True, max_examples=200, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)


def real_record(players):
    chance, games = Random(players), []
    for opener in range(2):
        deck, moves = shuffled(players, chance), []
        game = deal(players, opener, deck)
        while not game.finished:
            moves.append(chance.choice(game.legal_moves))
            game = play(game, moves[-1])
        games.append({"opener": opener, "deck": list(deck), "moves": moves})
    return json.dumps({"format": FORMAT, "players": players, "target": 2, "games": games}, indent=1)


records = st.sampled_from([real_record(players) for players in TABLE_SIZES])
# No category is left out, so lone surrogates come too.
texts = st.text(st.characters(exclude_categories=()), max_size=12)
near_misses = st.sampled_from([*MOVES, FORMAT, "k♥", "1H", "", 0, 1, 2, 3, 6, 10, -1, 2**31, 10**400, 2.0])
names = st.sampled_from(["format", "players", "target", "games", "opener", "deck", "moves"]) | texts
values = st.recursive(
    near_misses | st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(names, inner, max_size=4),
    max_leaves=8,
)


def outcome(data):
    """The replay, or the refusal's code. Either must be fit to send."""
    try:
        replay = replay_record(read_record(MatchRecord.read(read_json(data))))
    except Exception as error:
        problem = problem_for(error)
        if problem is None:
            raise
        assert problem.code in REFUSALS
        for language in ("en", "ro"):
            body = json.loads(problem.response(language).content)
            check_shape("Problem", body)
            assert 0 < len(body["detail"]) < 1000
        return problem.code
    check_shape("Replay", json.loads(msgspec.json.encode(replay)))
    return replay


@seeded
@given(st.binary() | st.text('{}[]",:\\ u0123e.-\n\ufeff\0').map(str.encode))
def test_bytes_that_are_no_record_are_refused(data):
    assert outcome(data) in ("malformed", "invalid", "too_large")


@seeded
@given(values)
def test_any_json_is_replayed_or_refused(value):
    outcome(json.dumps(value).encode())


@seeded
@given(records, st.sampled_from(ENCODINGS), st.data())
def test_a_record_with_damaged_bytes_is_replayed_or_refused(record, encoding, data):
    file = record.encode(encoding)
    start = data.draw(st.integers(0, len(file)))
    end = data.draw(st.integers(start, start + 8) | st.just(len(file)))
    outcome(file[:start] + data.draw(st.binary(max_size=4)) + file[end:])


@settings(seeded, max_examples=500)
@given(records, st.integers(1, 4), st.sampled_from(["replace", "remove", "repeat"]), st.data())
def test_a_record_with_one_part_changed_is_replayed_or_refused(text, depth, change, data):
    record = parent = json.loads(text)
    key = data.draw(st.sampled_from(list(record))) if depth == 1 else "games"
    for _ in range(depth - 1):
        if isinstance(parent[key], dict | list):
            parent = parent[key]
            key = data.draw(st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent))))
    if change == "remove":
        del parent[key]
    elif change == "repeat" and isinstance(parent, list):
        parent.insert(key, parent[key])
    else:
        parent[key] = data.draw(near_misses | values)
    outcome(json.dumps(record).encode())


@settings(seeded, max_examples=60)
@given(records, st.sampled_from(ENCODINGS), st.sampled_from(["\n", "\r\n"]), st.booleans())
def test_how_a_record_was_saved_does_not_change_its_result(text, encoding, newline, lower):
    clean = outcome(text.encode())
    assert [game["finished"] for game in clean["games"]] == [True, True]
    assert outcome((text.lower() if lower else text).replace("\n", newline).encode(encoding)) == clean
