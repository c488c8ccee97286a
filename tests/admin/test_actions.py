from django.contrib.admin.models import LogEntry
from django.urls import reverse

import games.urls  # noqa: F401  # Registers the pages, if no request has yet.
from games.admin import site
from games.engine.cards import CARDS
from games.engine.commands import Deal
from games.matches import selectors
from games.models import Event, Match, Player
from games.storage import store
from games.storage.readers import Reader
from tests.admin.tables import BAN, MATCHES, PLAYERS, guest, log_of, people_at_table, play, table, url
from tests.support.worker import take_tasks

NEEDED = {
    "verify": "change_match",
    "record": "change_match",
    "nudge": "change_match",
    "abandon": "change_match",
    "reveal": "view_live_hands",
    "conceal": "view_live_hands",
    "ban": "change_player",
    "unban": "change_player",
    "unlock": "change_player",
    "sign-out": "change_player",
    "rename": "change_player",
    "delist": "change_player",
    "relist": "change_player",
    "erase": "delete_player",
}


def said(response):
    return " ".join(map(str, response.context["messages"]))


def deeds():
    return list(LogEntry.objects.order_by("id").values_list("change_message", flat=True))


def stored():
    return [list(model.objects.order_by("pk").values()) for model in (Match, Event, Player)]


def test_every_action_needs_its_permission_a_post_and_a_csrf_token(operator, client):
    state = people_at_table()
    addresses = {
        name: reverse(f"admin:games_{model._meta.model_name}_action", args=[key, name])
        for model, key in ((Match, state.setup.id), (Player, state.people[0]))
        for name in site.get_model_admin(model).page_actions
    }
    assert addresses.keys() == NEEDED.keys()
    before, forger = stored(), operator(superuser=True, enforce_csrf_checks=True)
    for name, address in addresses.items():
        lacking = operator("view_match", "view_player", *set(NEEDED.values()) - {NEEDED[name]})
        assert lacking.post(address).status_code == 403
        assert forger.post(address).status_code == 403
        asks = name not in ("verify", "record", "nudge", "conceal")
        assert forger.get(address).status_code == (200 if asks else 302)
        assert client.post(address).url.startswith("/admin/login/")
    assert (stored(), deeds()) == (before, [])
    for name, address in addresses.items():
        allowed = operator("view_match", "view_player", NEEDED[name])
        assert allowed.post(address, BAN).status_code == (200 if name == "record" else 302)


def test_pages_need_the_view_permission_of_their_kind(operator):
    state = people_at_table()
    player = f"{PLAYERS}{state.people[0]}/"
    for permission, statuses in {
        "view_match": [200, 200, 403, 403],
        "view_player": [403, 403, 200, 200],
        "view_live_hands": [403] * 4,
    }.items():
        client = operator(permission)
        assert [client.get(each).status_code for each in (MATCHES, url(state), PLAYERS, player)] == statuses
    assert state.setup.code not in operator("view_player").get(player).text
    assert state.setup.code in operator("view_player", "view_match").get(player).text


def test_not_even_a_superuser_adds_edits_or_deletes(boss):
    state = people_at_table()
    before = stored()
    for base, key in ((MATCHES, state.setup.id), (PLAYERS, state.people[0]), ("/admin/games/event/", "1")):
        form = {"action": "delete_selected", "_selected_action": key, "post": "yes", "name": "X", "target": 3}
        for rest in ("", "add/", f"{key}/", f"{key}/change/", f"{key}/delete/"):
            assert boss.post(base + rest, form).status_code in (404, 405)
    assert stored() == before


def test_verifying_tells_a_sound_log_from_wrong_columns_and_from_a_damaged_log(boss):
    state = play(people_at_table(), until=lambda state: state.seq == 8)
    assert "follows the rules" in said(boss.post(url(state, "verify"), follow=True))
    Match.objects.update(turn=99)
    assert "in: turn. Run “septica verify --rebuild”" in said(boss.post(url(state, "verify"), follow=True))
    Event.objects.filter(seq=5).delete()
    assert "event 5 is missing. Restore a backup" in said(boss.post(url(state, "verify"), follow=True))
    assert deeds()[-1] == "Verified the log: event 5 is missing."


def test_an_action_that_needs_an_unreadable_log_says_so(boss):
    state = people_at_table()
    Match.objects.update(snapshot="")
    Event.objects.filter(seq=3).update(data="{")
    for action in ("record", "nudge", "abandon"):
        assert "a log is damaged" in said(boss.post(url(state, action), follow=True))
    assert deeds() == []


def test_the_record_is_the_one_that_a_player_gets(boss):
    state = play(people_at_table(), until=lambda state: state.results)
    response = boss.post(url(state, "record"))
    assert response.json() == selectors.record(state.setup.id, Reader(state.people[0]))
    assert response["Content-Disposition"] == f'attachment; filename="septica-{state.setup.id}.json"'


def test_a_stuck_turn_is_queued_again_and_a_persons_turn_is_not(boss, fix_deal):
    fix_deal(Deal(CARDS, "salt", first_opener=1))
    stuck, thinking = table(guest(), computers=[1]), people_at_table()
    take_tasks()
    assert "is due in this match" in said(boss.post(url(thinking, "nudge"), follow=True))
    boss.post(url(stuck, "nudge"))
    assert [arguments for _, arguments in take_tasks()] == [[stuck.setup.id, 1]]
    assert deeds() == ["Queued the turn again."]


def test_abandoning_appends_to_the_log_once(boss):
    state = people_at_table()
    boss.post(url(state, "abandon"))
    assert "already over" in said(boss.post(url(state, "abandon"), follow=True))
    assert [entry.event.status for entry in log_of(state)[state.seq :]] == ["abandoned"]
    assert deeds() == ["Abandoned the match."]


def test_a_banned_player_leaves_the_table_and_the_ban_can_be_lifted(boss):
    state = people_at_table()
    player = state.people[0]
    boss.post(f"{PLAYERS}{player}/ban/", BAN)
    assert Player.objects.get(id=player).blocked
    assert store.load(state.setup.id).state.seats[0].left
    boss.post(f"{PLAYERS}{player}/unban/", BAN)
    assert not Player.objects.get(id=player).blocked
    assert deeds() == ["Banned the player for good.", "Lifted the ban."]
    assert "Player 0" not in str(list(LogEntry.objects.values()))


def test_djangos_usual_address_leads_to_the_matchs_page(boss):
    page = f"{MATCHES}{people_at_table().setup.id}/"
    assert boss.get(f"{page}change/", follow=True).request["PATH_INFO"] == page


def test_only_an_action_that_says_nothing_scrolls_back_to_the_replay(boss):
    state = people_at_table()
    assert boss.post(url(state, "reveal") + "?at=3").url == f"{url(state)}?at=3#replay"
    assert boss.post(url(state, "verify") + "?at=3").url == f"{url(state)}?at=3"
