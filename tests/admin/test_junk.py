from urllib.parse import quote

import pytest
from django.test import Client

from tests.admin.tables import MATCHES, PLAYERS, people_at_table, url

OPERATORS, GROUPS = "/admin/games/operator/", "/admin/auth/group/"
JUNK = [
    *("%00", "a%00b", "%ED%A0%80", "%FF", "-1", "9" * 5000, quote("²ß’\"'%_\\\n😀")),
    *("9999-12-31", "0001-01-01", f"0001-01-01T00:00%2B23:00_{'0' * 32}"),
]


@pytest.mark.parametrize("junk", JUNK, ids=lambda junk: junk[:16])
def test_junk_is_no_crash(boss, junk):
    state = people_at_table()
    addresses = [
        *(f"{MATCHES}?{name}={junk}" for name in ("q", "status", "players", "since", "until", "before")),
        *(f"{OPERATORS}?{name}={junk}" for name in ("q", "p", "o", "username", "last_login__year")),
        *(f"{base}{junk}/change/" for base in (MATCHES, OPERATORS, GROUPS)),
        f"{MATCHES}?{junk}=1&overdue={junk}",
        f"{PLAYERS}?q={junk}&blocked={junk}",
        f"{url(state)}?at={junk}",
        url(state, junk),
        f"{OPERATORS}{junk}/password/",
        *(
            f"/admin/admin/logentry/?{name}={junk}"
            for name in ("operator", "about", "since", "until", "earlier")
        ),
        *(f"/admin/games/report/?{name}={junk}" for name in ("q", "state", "reason", "before")),
        *(f"/admin/games/tournament/?{name}={junk}" for name in ("q", "status", "before")),
        *(f"/admin/games/{name}/?q={junk}" for name in ("app", "forbiddenword")),
        f"/admin/games/app/{junk}/change/",
        f"/admin/r/{junk}/{junk}/",
        f"/admin/login/?next={junk}",
    ]
    for address in addresses:
        assert boss.get(address).status_code < 500, address
    form = f"action=delete_selected&index=0&_selected_action={junk}&username={junk}&password={junk}"
    for client, address in ((boss, OPERATORS), (Client(), "/admin/login/")):
        assert client.post(address, form, "application/x-www-form-urlencoded").status_code < 500


def test_a_nul_in_the_session_cookie_is_refused(db, client):
    assert client.get(MATCHES, headers={"Cookie": r'sessionid="abcdefgh\000"'}).status_code == 400


def test_a_wrong_filter_is_named_and_lists_nothing(boss):
    people_at_table()
    text = boss.get(MATCHES, {"since": "yesterday", "before": "x"}).text
    assert all(words in text for words in ("Enter a valid date", "is damaged", "No matches found"))
