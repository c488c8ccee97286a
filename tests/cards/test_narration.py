"""Events in words."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random
from typing import get_args

import pytest

from games.cards.names import DECKS, card_name
from games.engine import commands, events
from games.engine.apply import apply, step
from games.engine.cards import CARDS
from games.engine.deck import shuffled
from games.engine.match import Bot, EndReason, MatchState, Seat
from games.engine.offline import EPOCH, dealt, moved
from games.engine.rules import DEFAULT_RULES, PRESETS
from games.language import languages
from games.narration.narrator import Narrator
from games.storage.match_update import MatchUpdate, Roster
from tests.support.client import Person, connect, ok, refused, stream
from tests.support.positions import deck_for

NAMES = {name.lower(): name for name in ("Ana", "Bogdan", "Carmen", "Dan", "Elena", "Florin")}
PEOPLE = tuple(map(Seat, NAMES))
ENGLISH = Narrator("en", "french")


def narrated(state, log, viewer=None, narrator=ENGLISH, names=NAMES):
    return MatchUpdate(state, Roster(names), log).update_for(viewer, narrator=narrator)["events"]


def said(*arguments, **options):
    return [event["text"] for event in narrated(*arguments, **options)]


def after_moves(moves, by="player"):
    deck = deck_for("KH KS 9D JC", "7C 10D KD 8S", stock="AH AS 9H 9S")
    state, log = dealt((Seat("ana"), Seat("bogdan")), 0, deck)
    for move in moves.split():
        state, entries = moved(state, move, by)
        log += entries
    return state, log


def after_events(state, *happenings):
    log = [events.Entry(seq, EPOCH, event) for seq, event in enumerate(happenings, state.seq + 1)]
    for entry in log:
        state = apply(state, entry)
    return state, log


def played_out(chance, players=2, rules=DEFAULT_RULES, target=1):
    state, log = dealt(PEOPLE[:players], 0, shuffled(players, chance), target, rules)
    while not state.over:
        if state.needs_deal:
            state, entries = step(state, commands.Deal(shuffled(players, chance), "salt", 0), EPOCH)
        else:
            state, entries = moved(state, chance.choice(state.game.legal_moves))
        log += entries
    return state, log


def test_a_trick_as_a_spectator_and_as_each_player_reads_it():
    state, log = after_moves("KH 7C KS 10D")
    assert said(state, log) == [
        "Ana sits down at the table.",
        "Bogdan sits down at the table.",
        "Game 1 is dealt, and Ana opens.",
        "Ana leads the king of hearts.",
        "Bogdan cuts with the 7 of clubs.",
        "Ana continues with the king of spades.",
        "Bogdan plays the 10 of diamonds, and Ana takes 1 point.",
    ]
    assert said(state, log, "ana")[2:4] == [
        "Game 1 is dealt, and you open; "
        "you hold the 9 of diamonds, the jack of clubs, the king of hearts and the king of spades.",
        "You lead the king of hearts.",
    ]
    assert said(state, log, "bogdan", Narrator("en", "german"))[-1] == (
        "You play the 10 of bells, and Ana takes 1 point; you draw the 9 of leaves and the ace of leaves."
    )
    assert said(state, log, narrator=Narrator("ro", "french"))[4] == "Bogdan taie cu șeptarul de treflă."


def test_matching_the_lead_gata_and_a_timeout():
    assert said(*after_moves("KH KD gata"))[-2:] == [
        "Bogdan matches the lead with the king of diamonds.",
        "Ana says gata, and Bogdan takes the trick.",
    ]
    assert said(*after_moves("KH", by="timeout"))[-1] == (
        "Ana leads the king of hearts; time ran out, so the computer chose the move."
    )


@pytest.mark.parametrize(
    ("preset", "points", "winner", "worth", "sentence"),
    [
        ("septica", (3, 5), 1, 1, "Bogdan wins the game 5–3."),
        ("septica", (8, 0), 0, 1, "Ana wins the game 8–0; that is all the points."),
        ("septica", (4, 4), None, 1, "The game ends in a tie, 4–4, so it is void and another is dealt."),
        ("sedma", (5, 4), 0, 1, "Ana wins the game 5–4; the score includes 1 point for the last trick."),
        (
            "zsirozas",
            (4, 4),
            1,
            1,
            "Bogdan wins the game 4–4; of the tied sides, the last to take a trick wins.",
        ),
        (
            "zsirozas",
            (8, 0),
            0,
            2,
            "Ana wins the game 8–0; taking all the points makes it a double game, worth 2 wins.",
        ),
        (
            "zsirozas",
            (8, 0),
            0,
            3,
            "Ana wins the game 8–0; taking every trick makes it a triple game, worth 3 wins.",
        ),
    ],
)
def test_a_games_end_explains_what_the_score_does_not(preset, points, winner, worth, sentence):
    state, _ = dealt(PEOPLE[:2], 0, CARDS, 10, PRESETS[preset])
    assert said(*after_events(state, events.GameEnded(1, points, winner, 0 in points, CARDS, "", worth))) == [
        sentence
    ]


def test_only_the_last_move_of_each_game_brings_the_extra_point():
    told = narrated(*played_out(Random(1), rules=PRESETS["sedma"], target=4))
    bringing = [event["seq"] for event in told if "the last trick brings 1 extra point" in event["text"]]
    assert bringing == [event["seq"] - 1 for event in told if event["type"] == "game_ended"]
    assert len(bringing) >= 2


def test_teams_win_together():
    state, _ = dealt(PEOPLE[:4], 0, CARDS)
    ended = after_events(replace(state, wins=(1, 2)), events.MatchEnded("finished", 1, (1, 2), "won"))
    assert said(*ended, "ana") == ["Bogdan and Dan win the match 2–1."]
    assert said(*ended, "dan") == ["Your side wins the match 2–1."]


def test_a_resignation_ends_the_match():
    state, log = step(after_moves("")[0], commands.Resign("ana"), EPOCH)
    assert said(state, log, "bogdan") == ["Ana resigns the match.", "You win the match by resignation."]


def every_other_event():
    """Yield a state and a log for each event outside the play, with each reason that it can have."""
    state, bot = after_moves("")[0], Bot()
    for happening in (
        *(events.ControlChanged(0, bot, reason) for reason in get_args(events.ControlReason)),
        *(events.SeatLeft(0, "ana", reason) for reason in get_args(events.LeaveReason)),
        *(events.Reacted(0, reaction) for reaction in events.REACTIONS),
        events.SeatLeft(0, None, "kicked"),
        events.SeatTaken(0, None, bot),
        events.Invited(0, "carmen"),
        events.Declined(0, "carmen"),
        events.SeatTaken(0, "ana", bot),
        events.ClockReset(0),
        events.DeadlineReset(EPOCH),
        events.HostStarted(0),
        events.WaitedLonger(0, EPOCH),
        events.Forfeited(0),
        events.PlayedOut(),
        events.RematchOffered(0, state.setup.id),
        events.MatchEnded("finished", 0, (0, 0), "organiser"),
        *(events.MatchEnded("abandoned", None, (0, 0), why) for why in get_args(EndReason) if why != "won"),
    ):
        yield after_events(state, happening)
    for why, cause in (
        ("resigned", events.ControlChanged(1, bot, "resigned")),
        ("forfeit", events.Forfeited(1)),
    ):
        yield after_events(after_events(state, cause)[0], events.MatchEnded("finished", 0, (0, 0), why))
    for wins, out in (((1, 2, 0), [1]), ((1, 2, 1), [1]), ((0, 2, 0), [0, 1, 2])):
        three = replace(dealt(PEOPLE[:3], 0, shuffled(3, Random(0)))[0], wins=wins, forfeited=tuple(out))
        yield after_events(three, events.MatchEnded("finished", 1, wins, "won"))


@pytest.mark.parametrize("language", languages())
def test_every_kind_of_event_has_a_sentence_of_its_own(language):
    narrator = Narrator(language, "french")
    played = narrated(*played_out(Random(1)), narrator=narrator)
    for viewer in (None, "ana"):
        others = [event for each in every_other_event() for event in narrated(*each, viewer, narrator)]
        assert {event["type"] for event in played + others} == set(events.EVENT_TYPES)
        assert len({event["text"] for event in others}) == len(others)
        assert not any("{" in event["text"] for event in played + others)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_an_event_reads_the_same_alone_as_in_the_whole_log(players, preset):
    state, log = played_out(Random(players), players, PRESETS[preset], target=2)
    one_by_one, so_far = [], MatchState.empty(state.setup)
    for entry in log:
        so_far = apply(so_far, entry)
        one_by_one += said(so_far, [entry], "ana")
    assert one_by_one == said(state, log, "ana")


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("deck", DECKS)
def test_a_sentence_names_only_the_cards_that_its_event_shows(language, deck):
    state, log = played_out(Random(2), players=3)
    names = {card: card_name(card, deck).into(language) for card in CARDS}
    for viewer in (None, "bogdan"):
        for event in narrated(state, log, viewer, Narrator(language, deck)):
            draws = (event.get("trick") or {}).get("draws", [])
            shown = {event.get("move"), *(event.get("hand") or ()), *event.get("removed", ())}
            shown.update(card for draw in draws for card in draw["cards"] or ())
            assert {card for card in CARDS if names[card] in event["text"]} == shown & set(CARDS)


def test_names_stay_as_typed_and_namesakes_are_told_apart():
    state, log = after_moves("KH")
    assert said(state, log, names={"ana": "{card} <b>"})[1:] == [
        "Nameless player sits down at the table.",
        "Game 1 is dealt, and {card} <b> opens.",
        "{card} <b> leads the king of hearts.",
    ]
    first, second = said(state, log, names={"ana": "Ana", "bogdan": "Ana"})[:2]
    assert first != second
    assert first.startswith("Ana (#")


def test_a_greeting_stays_its_senders_after_another_takes_the_seat(http, ana, bogdan):
    match = bogdan.join(ana.create(players=4, bots=[{"seat": 2}]))
    ok(bogdan.command(match, "reactions", reaction="hello"))
    ok(bogdan.command(match, "leave"))
    carmen = Person(http, "Carmen")
    carmen.join(match)
    assert [event["text"] for event in carmen.update(match, text=True)["events"]][-3:] == [
        "Bogdan says: “Hello!”",
        "Bogdan leaves the table.",
        "You sit down at the table.",
    ]


def test_computers_have_the_same_names_in_seats_events_and_sentences(ana):
    match = ana.create(players=4, bots=[{}, {"style": "cautious"}, {}])
    names = ["Ileana", "Veta", "Sanda"]
    sat_down = ana.update(match, text=True)["events"][1:4]
    assert [seat["bot"]["name"] for seat in match["seats"][1:]] == names
    assert [event["bot"]["name"] for event in sat_down] == names
    assert [event["text"].partition(",")[0] for event in sat_down] == names


def test_text_comes_only_when_asked_for(ana):
    match = ana.create(bots=[{}])
    assert {event["text"] for event in ana.events(match)} == {None}
    problem = refused(ana.get(f"/matches/{match['id']}/events", text=True, deck="tarot"), 400, "invalid")
    assert problem["errors"][0]["field"] == "deck"
    answer = ana.request("GET", f"/matches/{match['id']}/events?text=true", {"Accept-Language": "ro"})
    assert ok(answer)["events"][0]["text"] == "Te așezi la masă."
    assert answer.headers["Content-Language"] == "ro"
    assert "Accept-Language" in answer.headers["Vary"]
    streamed = ana.get(f"/matches/{match['id']}/stream", text=True, language="hu")
    assert streamed.headers["Content-Language"] == "hu"


def test_listeners_of_one_match_each_get_their_own_words(server):
    with connect(server.url) as http, ThreadPoolExecutor(1) as pool:
        ana = Person(http)
        match = ana.create(visibility="public")
        url, after = f"/matches/{match['id']}/stream", {"after": match["seq"]}
        poll = pool.submit(ana.update, match, **after, wait=30, text=True)
        with (
            stream(http, url, params=after) as plain,
            stream(http, url, params={**after, "text": True}) as english,
            stream(
                http, url, {"Accept-Language": "en"}, {**after, "text": True, "language": "ro"}
            ) as romanian,
        ):
            listeners = (plain, english, romanian)
            assert [next(updates)["events"] for updates in listeners] == [[]] * 3
            ok(ana.command(match, "reactions", reaction="hello"))
            heard = [next(updates)["events"][0]["text"] for updates in listeners]
        assert heard == [None, "Ana says: “Hello!”", "Ana spune: „Salut!”"]
        assert poll.result()["events"][0]["text"] == "You say: “Hello!”"
