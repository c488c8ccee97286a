from datetime import timedelta
from html import unescape
from re import search

import time_machine
from django.utils import timezone

from games.admin import history
from games.engine.tags import tag_of
from tests.admin.tables import PLAYERS, people_at_table, url

AUDIT_LOG = "/admin/admin/logentry/"


def listed(client, query=""):
    return [(row.entry.user, row.what, row.subject) for row in client.get(AUDIT_LOG + query).context["rows"]]


def test_it_answers_who_looked_at_live_hands_this_week(boss, operator):
    state = people_at_table()
    with time_machine.travel(timezone.now() - timedelta(days=8)):
        operator(superuser=True).post(url(state, "reveal"))
    curious = operator("view_match", "view_live_hands")
    curious.post(url(state, "reveal"), follow=True)
    boss.post(url(state, "verify"))
    question = unescape(search(r'href="([^"]*)">Who looked at live hands', boss.get(AUDIT_LOG).text)[1])
    assert [(who, what[:9]) for who, what, _ in listed(boss, question)] == [
        (curious.user, "Looked at"),
        (curious.user, "Showed th"),
    ]
    summary = boss.get(AUDIT_LOG + question).context["by_operator"]
    assert [(each["user__username"], each["count"]) for each in summary] == [(curious.user.username, 2)]
    assert len(listed(boss, "?about=live_hands")) == 3
    assert len(listed(boss, f"?operator={boss.user.id}")) == 1
    assert "needs the permission view_logentry" in curious.get(AUDIT_LOG).text


def test_entries_name_their_subjects_to_those_who_may_see_them(boss, operator, monkeypatch):
    state = people_at_table()
    player = state.people[0]
    boss.post(url(state, "verify"))
    boss.post(f"{PLAYERS}{player}/delist/", {"reason": "Cheats."})
    boss.post("/admin/auth/group/add/", {"name": "Support"})
    assert [row[1:] for row in listed(boss)] == [
        ("Added the group.", "Group: Support"),
        ("Took the player off the ladders.", f"Player: Player 0 #{tag_of(player)}"),
        ("Verified the log: it is sound.", f"Match: Player 0, Player 1 ({state.setup.id[:8]})"),
    ]
    assert len(listed(boss, "?about=player")) == 1
    # The page shows the start of the id instead, which may be a 0 too.
    assert not search(r"Player 0\b", operator("view_logentry").get(AUDIT_LOG).text)
    monkeypatch.setattr(history, "PAGE_SIZE", 2)
    older = unescape(search('rel="next" href="(.*?)"', boss.get(AUDIT_LOG).text)[1])
    assert [what for _, what, _ in listed(boss, older)] == ["Verified the log: it is sound."]
