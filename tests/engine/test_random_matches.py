from dataclasses import replace
from random import Random

import pytest

from games.engine import offline
from games.engine.apply import replay, step
from games.engine.audit import CorruptLog, audited_replay
from games.engine.cards import CARDS
from games.engine.commands import Deal, Play
from games.engine.deck import removed_from, shuffled
from games.engine.events import GameEnded, GameStarted, MoveMade
from games.engine.match import Seat
from games.engine.records import GameRecord, Record, record_of, replay_record
from games.engine.rules import DEFAULT_RULES, PRESETS, random_rules, rules_for
from games.engine.table import TABLE_SIZES, TARGETS
from games.storage import codec


def random_match(players, target, seed, rules=DEFAULT_RULES):
    """Every state of a random match, and its log."""
    chance = Random(seed)
    seats = tuple(Seat(f"player {seat}") for seat in range(players))
    state, log = offline.dealt(seats, chance.randrange(players), shuffled(players, chance), target, rules)
    states = [state]
    while not state.over:
        assert len(states) < 10_000
        if state.needs_deal:
            command = Deal(shuffled(players, chance), "salt", 0)
        else:
            command = Play(f"player {state.seat_on_turn}", state.turn, chance.choice(state.game.legal_moves))
        state, entries = step(state, command, offline.EPOCH)
        states.append(state)
        log += entries
    return states, log


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("players", TABLE_SIZES)
def test_what_holds_in_every_match(players, target):
    for seed in range(30 // target):
        states, log = random_match(players, target, seed)
        for game in (state.game for state in states):
            played = [card for trick in (*game.tricks, game.trick) for card in trick.cards]
            held = [card for hand in game.hands for card in hand]
            assert sorted([*played, *held, *game.stock, *removed_from(game.deck)]) == sorted(CARDS)
            if not game.trick.cards:
                assert len({len(hand) for hand in game.hands}) == 1
                assert len(game.hands[0]) == 4 or not game.stock
        end = states[-1]
        assert all(sum(result.points) == 8 for result in end.results)
        assert sorted(end.wins)[-2] < end.wins[end.winner] == target
        assert sum(end.wins) == sum(result.winner is not None for result in end.results)
        openers = [entry.event.opener for entry in log if isinstance(entry.event, GameStarted)]
        assert openers == [(openers[0] + number) % players for number in range(len(openers))]
        assert audited_replay(end.setup, log) == end
        middle = states[len(states) // 2]
        assert replay(end.setup, log[: middle.seq]) == middle


@pytest.mark.parametrize("players", TABLE_SIZES)
def test_states_and_events_come_back_from_storage_whole(players):
    states, log = random_match(players, 2, seed=1)
    assert [codec.decode_snapshot(codec.encode_snapshot(state)) for state in states] == states
    for event in (entry.event for entry in log):
        assert codec.decode_event(event.type, codec.EVENT_VERSION, codec.encode_event(event)) == event


@pytest.mark.parametrize("players", TABLE_SIZES)
def test_what_holds_under_any_rules(players):
    for seed in range(12):
        rules, target = random_rules(players, Random(seed)), 1 + seed % 4
        states, log = random_match(players, target, seed, rules)
        end = states[-1]
        assert all(sum(result.points) == 8 + rules.last_trick for result in end.results)
        assert rules.ties == "void" or None not in [result.winner for result in end.results]
        assert sorted(end.wins)[-2] < target <= end.wins[end.winner] <= target + 2 * rules.stakes
        assert sum(end.wins) == sum(result.stake for result in end.results)
        assert audited_replay(end.setup, log) == end
        assert codec.decode_snapshot(codec.encode_snapshot(end)) == end
        record = record_of(end.setup, log)
        games = tuple(GameRecord(g["opener"], tuple(g["deck"]), g["moves"]) for g in record["games"])
        replayed = replay_record(
            Record(players, target, games, rules_for(players, **record.get("rules", {})))
        )
        assert (replayed["wins"], replayed["winner"]) == (list(end.wins), end.winner)


@pytest.mark.parametrize(
    ("target", "preset", "version"),
    [(2, "septica", 1), (10, "septica", 1), (1, "septica", 2), (2, "sedma", 2)],
)
def test_a_record_is_in_the_first_format_that_can_hold_it(target, preset, version):
    states, log = random_match(2, target, 0, PRESETS[preset])
    record = record_of(states[0].setup, log)
    assert record["format"] == f"septica-record/{version}"
    assert ("rules" in record) == (version == 2)


@pytest.mark.parametrize(("winner", "stake"), [("1", 1), ("null", 0)])
def test_a_game_stored_without_a_stake_counted_once_or_was_void(winner, stake):
    stored = f'{{"game":1,"points":[4,4],"winner":{winner},"all_points":false,"deck":[],"salt":""}}'
    assert codec.decode_event("game_ended", 1, stored).stake == stake


def test_an_older_event_is_upgraded_and_a_newer_one_refused(monkeypatch):
    monkeypatch.setitem(codec.UPGRADES, 0, lambda kind, fields: {"seat": 1, "reaction": fields["say"]})
    assert codec.decode_event("reaction", 0, '{"say": "wow"}').reaction == "wow"
    with pytest.raises(codec.UnreadableEvent, match="version 99"):
        codec.decode_event("reaction", 99, '{"seat": 1, "reaction": "wow"}')


def test_each_pair_of_8s_can_be_the_removed_one():
    chance = Random(0)
    assert len({removed_from(shuffled(3, chance)) for _ in range(100)}) == 6


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        (MoveMade, {"move": "gata"}),
        (MoveMade, {"turn": 9}),
        (GameEnded, {"points": (9, 9)}),
        (GameStarted, {"game": 2}),
    ],
)
def test_the_audit_finds_an_altered_event(kind, change):
    states, log = random_match(2, 2, seed=0)
    entry = next(entry for entry in log if isinstance(entry.event, kind))
    log[entry.seq - 1] = replace(entry, event=replace(entry.event, **change))
    with pytest.raises(CorruptLog, match=f"event {entry.seq} "):
        audited_replay(states[0].setup, log)


@pytest.mark.parametrize(("index", "message"), [(5, "event 6 is missing"), (-1, "stops short")])
def test_the_audit_finds_a_missing_event(index, message):
    states, log = random_match(2, 2, seed=0)
    del log[index]
    with pytest.raises(CorruptLog, match=message):
        audited_replay(states[0].setup, log)
