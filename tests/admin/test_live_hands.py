import logging
import re

import pytest
import time_machine
from django.contrib.admin.models import LogEntry
from django.db import transaction

from games.engine.cards import CARDS
from games.engine.commands import Deal, Open
from games.engine.match import Seat
from games.matches.admin.actions import MatchAdmin
from games.matches.services import clocks, moves, writing
from tests.admin.tables import MATCHES, PLAYERS, guest, people_at_table, play, url


def everything_shown(client, state):
    """Every page and every action's answer, without the CSRF tokens, which are random."""
    responses = [client.get(url(state), {"at": at}) for at in range(1, state.seq + 1)]
    for action in [*MatchAdmin.page_actions, "history", "change"]:
        responses.append(client.get(url(state, action)))
        if action != "abandon":
            responses.append(client.post(url(state, action), follow=True))
    responses += map(client.get, ["/admin/", MATCHES, PLAYERS, f"{PLAYERS}{state.people[0]}/"])
    return [re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", each.text) for each in responses]


@pytest.mark.parametrize("may_reveal", [False, True])
def test_without_the_permission_two_deals_that_differ_only_in_secrets_look_the_same(
    operator, monkeypatch, fix_deal, may_reveal
):
    permissions = ["view_match", "change_match", "view_player", "change_player"]
    client = operator(*permissions, *["view_live_hands"] * may_reveal)
    seats, setup = (Seat(guest()), Seat(guest())), writing.new_setup(2, 2, "private", None)
    # The commitment is public, and is the one thing that may depend on the secrets.
    monkeypatch.setattr("games.engine.view.commitment", lambda deck, salt: "")
    # The overview's health check has a connection of its own, which this test's transaction would lock out.
    monkeypatch.setattr("games.server.checks.checkup.faults", dict)
    played, others = ("9H", "KD"), tuple(card for card in CARDS if card not in ("9H", "KD"))
    worlds = []
    for deal in (Deal(played + others, "a" * 32, 0), Deal(played + others[::-1], "b" * 32, 0)):
        fix_deal(deal)
        with time_machine.travel(setup.created_at, tick=False), transaction.atomic():
            state = writing.open_match(setup, Open(seats)).state
            for seat, card in enumerate(played):
                state = moves.play(seats[seat].player, setup.id, state.turn, card).state
            assert state.game.dealt > 8, "cards were drawn"
            worlds.append(everything_shown(client, state))
            transaction.set_rollback(True)
    assert (worlds[0] == worlds[1]) is not may_reveal


def shows_secrets(client, state):
    return state.salt in client.get(url(state)).text


def test_the_record_holds_finished_games_only(boss):
    first = people_at_table()
    state = play(first, until=lambda state: state.results and state.game.tricks)
    boss.post(url(state, "reveal"))
    games = boss.post(url(state, "record")).json()["games"]
    assert [game["deck"] for game in games] == [list(first.game.deck)]


def test_showing_the_hands_takes_a_deliberate_step_and_can_be_undone(operator):
    client, state = operator("view_match", "view_live_hands"), people_at_table()
    assert "still in play" in client.get(url(state, "reveal")).text
    assert not shows_secrets(client, state)
    client.post(url(state, "reveal"))
    assert shows_secrets(client, state)
    client.post(url(state, "conceal"))
    assert not shows_secrets(client, state)


def test_the_step_is_for_one_operator_and_one_game_and_lasts_no_longer_than_the_permission(operator):
    client, colleague = operator("view_match", "view_live_hands"), operator(superuser=True)
    state, elsewhere = people_at_table(), people_at_table()
    client.post(url(state, "reveal"))
    assert not shows_secrets(colleague, state)
    assert not shows_secrets(client, elsewhere)
    state = play(state, until=lambda state: state.results)
    assert not shows_secrets(client, state)
    client.post(url(state, "reveal"))
    assert shows_secrets(client, state)
    client.user.user_permissions.remove(client.user.user_permissions.get(codename="view_live_hands"))
    assert not shows_secrets(client, state)


def test_showing_and_each_look_are_logged_with_no_card_and_no_name(boss, caplog):
    state = people_at_table()
    with caplog.at_level(logging.WARNING, "games.admin"):
        boss.get(url(state))
        boss.post(url(state, "reveal"), follow=True)
    showed = "Showed the hands of game 1 while it was in play."
    looked = f"Looked at the hands of game 1 while it was in play, at event {state.seq}."
    entries = LogEntry.objects.order_by("id").values_list(
        "user", "object_id", "object_repr", "change_message"
    )
    assert list(entries) == [
        (boss.user.id, state.setup.id, state.setup.id, deed) for deed in (showed, looked)
    ]
    fields = {"operator": boss.user.username, "match": state.setup.id}
    assert [(line.getMessage(), line.fields) for line in caplog.records if "admin" in line.name] == [
        (showed, fields),
        (looked, fields),
    ]


def test_a_game_that_was_abandoned_is_no_longer_secret(operator):
    viewer, state = operator("view_match"), people_at_table()
    clocks.abandon(state.setup.id)
    assert shows_secrets(viewer, state)


def test_the_whole_history_can_be_read(boss):
    state = people_at_table()
    boss.post(url(state, "reveal"))
    for _ in range(60):
        boss.get(url(state))
    boss.post(url(state, "conceal"))
    newest = boss.get(url(state))
    older = boss.get(url(state) + re.search('rel="next" href="(.*?)#', newest.text)[1])
    assert [*newest.context["history"], *older.context["history"]] == list(LogEntry.objects.order_by("-id"))
    assert 'rel="next"' not in older.text


def test_showing_and_hiding_the_hands_keep_the_place(boss):
    state = play(people_at_table(), until=lambda state: state.seq > 8)
    link = re.search('href="([^"]*/reveal/.*?)"', boss.get(url(state), {"at": 5}).text)[1]
    assert "Game 1 is still in play" in boss.get(link).text
    assert boss.post(link).url == f"{url(state)}?at=5#replay"
    action = re.search('action="([^"]*/conceal/.*?)"', boss.get(url(state), {"at": 5}).text)[1]
    assert boss.post(action).url == f"{url(state)}?at=5#replay"


def test_asking_about_a_game_that_has_ended_meanwhile_shows_no_later_one(boss):
    state = play(people_at_table(), until=lambda state: state.results)
    for ask in (boss.get, boss.post):
        response = ask(f"{url(state, 'reveal')}?at=5", follow=True)
        assert response.context["at"] == 5
        assert "Game 1 is over" in response.text
    assert not shows_secrets(boss, state)
    assert not LogEntry.objects.exists()
