import pytest
from django.db.models import F

from games.engine.commands import Resign
from games.matches.services import writing
from games.models import Event, Match, RatedMatch, Rating, RatingChange, Rung
from games.ratings import integrity
from tests.ratings.tables import beat, everyone_has_moved, stored
from tests.support.client import Person
from tests.support.stored import verify


@pytest.fixture
def season(wait, ana, bogdan, monkeypatch):
    """Eleven matches that end at one moment of a stopped clock, and not in the order in which they began."""
    monkeypatch.setattr(integrity, "BATCH", 4)
    states = [everyone_has_moved([ana.id, bogdan.id]) for _ in range(11)]
    for number in (7, 2, 9, 0, 4, 10, 1, 8, 5, 3, 6):
        writing.execute(states[number].setup.id, Resign((bogdan if number % 3 else ana).id))
    return stored()


def test_whatever_derived_row_is_wrong_is_found_and_rebuilt_exactly(http, season):
    stranger = Person(http)
    made_up = {"players": 5, "mean": 1, "doubt": 1, "matches": 1, "rating": 1}
    damages = [
        (lambda: [model.objects.all().delete() for model in (Rating, RatingChange, Rung)], "rating changes"),
        (lambda: RatingChange.objects.filter(matches=3).update(change=0), "rating changes"),
        (lambda: Rating.objects.update(doubt=F("doubt") + 0.001), "a rating differs"),
        (lambda: Rating.objects.update(ladder=""), "a rating differs"),
        (lambda: Rating.objects.create(player_id=stranger.id, **made_up), f"player {stranger.id}"),
        (lambda: Rung.objects.update(count=2), "the ranks differ"),
        (lambda: RatedMatch.objects.latest("number").delete(), "not in the order"),
    ]
    assert integrity.verify() == []
    for damage, named in damages:
        damage()
        damaged = stored()
        assert named in "".join(integrity.verify())
        assert stored() == damaged
        integrity.verify(rebuild=True)
        assert (stored(), integrity.verify()) == (season, [])


def test_the_command_fails_until_the_ratings_are_rebuilt(ana, bogdan):
    beat(ana, bogdan)
    Rating.objects.filter(player_id=ana.id).update(rating=3000)
    passed, report = verify()
    assert not passed
    assert report.startswith(f"player {ana.id}: a rating differs from their results (use --rebuild)\n")
    assert verify("--rebuild")[0]
    assert verify()[0]


def test_a_damaged_match_keeps_the_changes_that_it_made(season):
    match = RatedMatch.objects.earliest("number").match_id
    Match.objects.filter(id=match).update(snapshot="{")
    Event.objects.filter(match_id=match, seq=3).delete()
    Rating.objects.all().delete()
    integrity.verify(rebuild=True)
    assert stored() == season


@pytest.mark.parametrize("rebuild", [False, True])
def test_a_match_that_ends_during_the_check_is_no_fault(ana, bogdan, season, monkeypatch, rebuild):
    players_with_wrong_ratings, endings = (
        integrity._Audit.players_with_wrong_ratings,
        [lambda: beat(ana, bogdan)],
    )

    def interrupted(audit, players):
        while endings:
            endings.pop()()
        return players_with_wrong_ratings(audit, players)

    monkeypatch.setattr(integrity._Audit, "players_with_wrong_ratings", interrupted)
    assert integrity.verify(rebuild=rebuild) == []
    assert [rating.matches for rating in Rating.objects.all()] == [12, 12]


def test_ratings_from_an_earlier_release_pass_until_they_are_recomputed(http):
    ids = [Person(http).id for _ in range(3)]
    match = everyone_has_moved(ids).setup.id
    for loser in ids[1:]:
        writing.execute(match, Resign(loser))
    today = stored()
    RatedMatch.objects.update(formula=RatedMatch.Formula.UP_TO_1_1)
    integrity.verify(rebuild=True)
    assert stored() != today
    assert verify()[0]
    passed, report = verify("--recompute-ratings")
    assert passed
    assert report.startswith("Results rated again by today's formula: 1.\n")
    assert stored() == today
